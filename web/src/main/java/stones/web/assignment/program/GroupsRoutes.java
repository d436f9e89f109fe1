package stones.web.assignment.program;

import static java.util.Objects.requireNonNull;

import gg.jte.generated.precompiled.assignment.program.JteGroupsGenerated;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import stones.grader.program.ProgramRules;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.change.ChangeForm;
import stones.web.assignment.change.ChangeRequest;
import stones.web.common.Refusal;
import stones.web.course.ChangeEffect;
import stones.web.course.CourseRoles;
import stones.web.http.Access;
import stones.web.http.Choice;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.suite.SuiteService;

/** Editing an assignment's groups, and the steps of a rejudge. The API edits groups with the assignment's other settings. */
public record GroupsRoutes(GroupsService groups, SuiteService suites, CourseRoles<AssignmentContext> roles) {
    public record GroupsView(
            AssignmentContext context,
            ProgramRules rules,
            List<Choice> suites,
            Optional<GroupsService.Rejudge> rejudge) {}

    public void register(Routes routes) {
        Access<AssignmentContext> instructor = roles.instructor();
        var start = ChangeForm.handler((request, fields, change) -> groups.startRejudge(change));
        var accept = ChangeForm.handler((request, fields, change) -> groups.acceptRejudge(change));
        var discard = ChangeForm.handler((request, fields, change) -> groups.discardRejudge(change));

        routes.form(AssignmentPages.PAGE + "/groups", instructor, this::page, ChangeForm.handler(this::edit, "reason"));
        routes.post(AssignmentPages.PAGE + "/rejudge", instructor, start);
        routes.post(AssignmentPages.PAGE + "/rejudge/accept", instructor, accept);
        routes.post(AssignmentPages.PAGE + "/rejudge/discard", instructor, discard);

        routes.post(AssignmentPages.API + "/rejudge", instructor, start);
        routes.get(AssignmentPages.API + "/rejudge", instructor, this::state);
        routes.put(AssignmentPages.API + "/rejudge", instructor, accept);
        routes.delete(AssignmentPages.API + "/rejudge", instructor, discard);
    }

    private Reply page(Request request, AssignmentContext context) {
        ProgramRules rules = rulesOf(context);
        List<Choice> choices = new ArrayList<>(AssignmentPages.suiteChoices(suites, context.access()));
        rules.groups().stream()
                .flatMap(group -> Stream.ofNullable(group.suite()))
                .distinct()
                .filter(kept ->
                        choices.stream().noneMatch(choice -> choice.value().equals(kept)))
                .forEach(kept -> choices.add(new Choice(kept, kept + " (as it was copied)")));
        return Reply.page(
                JteGroupsGenerated::render,
                new GroupsView(context, rules, choices, groups.rejudge(context.assignment())));
    }

    private static ProgramRules rulesOf(AssignmentContext context) {
        return requireNonNull(context.assignment().program()).latest().rules();
    }

    private ChangeEffect edit(Request request, Fields fields, ChangeRequest change) {
        Map<String, String> stored = GroupsForm.values(rulesOf(change.context()));
        return groups.edit(
                change, GroupsForm.asJson(fields.editsTo(() -> stored).orElse(stored)));
    }

    private Reply state(Request request, AssignmentContext context) {
        return Reply.json(
                groups.rejudge(context.assignment()).orElseThrow(() -> Refusal.notFound("rejudge under way")));
    }
}
