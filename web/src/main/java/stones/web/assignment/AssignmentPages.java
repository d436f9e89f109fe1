package stones.web.assignment;

import gg.jte.generated.precompiled.assignment.JteNewAssignmentGenerated;
import java.util.ArrayList;
import java.util.List;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CoursePages;
import stones.web.http.Choice;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.suite.SuiteService;

/** What the routes under an assignment, and those that make one, have in common. */
public final class AssignmentPages {
    public static final String PAGE = CoursePages.PAGE + "/assignments/{assignment}";
    public static final String API = "/api/v1" + PAGE;

    public record NewView(Course course, List<Choice> suites, boolean takesPrograms) {}

    private AssignmentPages() {}

    public static Reply newAssignment(Request request, SuiteService suites, CourseAccess access) {
        boolean takesPrograms = request.query().flag("program");
        return Reply.page(
                JteNewAssignmentGenerated::render,
                new NewView(access.course(), suiteChoices(suites, access), takesPrograms));
    }

    /** The families that give each draw other grids, and the chosen one if it is none of those. */
    public static List<Choice> familyChoices(String chosen) {
        List<Choice> choices = new ArrayList<>(List.of(
                new Choice("", "None"),
                Choice.explained("traps", "greedy fails on them"),
                Choice.explained("scatter", "each stone on a random cell"),
                Choice.explained("piles", "a few random piles"),
                Choice.explained("blobs", "five clouds of stones")));
        if (choices.stream().noneMatch(choice -> choice.value().equals(chosen))) {
            choices.add(new Choice(chosen, chosen));
        }
        return choices;
    }

    public static List<Choice> suiteChoices(SuiteService suites, CourseAccess access) {
        List<Choice> choices = new ArrayList<>(List.of(new Choice("", "None")));
        suites.usableBy(access).forEach(suite -> choices.add(new Choice(suite.reference(), suite.description())));
        return choices;
    }
}
