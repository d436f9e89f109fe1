package stones.web.assignment;

import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import stones.grader.program.ProgramRules;
import stones.grader.program.ProgramRulesReader;
import stones.testcases.generate.Family;
import stones.web.assignment.AssignmentService.NewAssignment;
import stones.web.assignment.grid.PersonalGrids;
import stones.web.common.Refusal;
import stones.web.course.Course;
import stones.web.http.ConfirmView;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;

/** Reads an assignment's fields, from a page's form and from the API alike. */
public final class AssignmentForm {

    static final String[] NEW_FIELDS =
            settingsAnd("slug program{} suite variants variants.family variants.rows variants.columns variants.count");
    static final String[] COPY_FIELDS = settingsAnd("course slug");
    static final String[] CHANGE_FIELDS = settingsAnd("program{} reason");

    private AssignmentForm() {}

    private static String[] settingsAnd(String more) {
        return Stream.concat(Stream.of(more.split(" ", -1)), SettingsForm.NAMES.stream())
                .toArray(String[]::new);
    }

    public static NewAssignment parseNew(Fields fields, ZoneId zone) {
        String slug = fields.slug("slug");
        SettingsChange settings = SettingsForm.parse(fields, zone);
        Optional<String> suite = fields.optional("suite");
        Optional<Family> family = fields.optional("variants.family").map(Family::named);
        Optional<ProgramRules> program =
                fields.optional("program").map(json -> ProgramRulesReader.read(json, ProgramRules.USUAL));
        if (Stream.of(suite, family, program).filter(Optional::isPresent).count() != 1) {
            throw Refusal.invalid(
                    fields.isPageForm()
                            ? "Choose either a suite or a family of own grids, and not both."
                            : "An assignment needs either a suite or variants or a program, and only one of them.");
        }
        return new NewAssignment(slug, settings, suite, family.map(each -> parseShape(fields, each)), program);
    }

    private static PersonalGrids.Shape parseShape(Fields fields, Family family) {
        int rows = fields.integer("variants.rows", 1, PersonalGrids.MAX_CELLS).orElse(0);
        int columns =
                fields.integer("variants.columns", 1, PersonalGrids.MAX_CELLS).orElse(0);
        int count = fields.integer("variants.count", 1, PersonalGrids.MAX_COUNT).orElse(0);
        return new PersonalGrids.Shape(family, rows, columns, count);
    }

    /** The form for a new assignment previews only times that look like a slip. Empty if there are none, or once they are confirmed. */
    public static Optional<Reply> confirmPastTimes(Request request, Course course, Supplier<List<String>> dryRun) {
        boolean namesATime = Stream.of("opensAt", "dueAt", "closesAt")
                .anyMatch(name -> !request.form().text(name).isEmpty());
        List<String> warnings = request.isDryRun() && namesATime ? dryRun.get() : List.of();
        return warnings.isEmpty()
                ? Optional.empty()
                : Optional.of(new ConfirmView("Check the dates", warnings, request.form(), course.path()).asPage());
    }

    static Optional<TimeInput> moment(Fields fields, String name, ZoneId zone) {
        return fields.ifSent(name).map(text -> TimeInput.parse(fields.label(name), text, zone, false));
    }

    public static Optional<TimeInput> deadline(Fields fields, String name, ZoneId zone) {
        return fields.ifSent(name).map(text -> TimeInput.parse(fields.label(name), text, zone, true));
    }
}
