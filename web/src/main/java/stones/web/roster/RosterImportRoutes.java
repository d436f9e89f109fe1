package stones.web.roster;

import static java.util.stream.Collectors.joining;

import gg.jte.generated.precompiled.roster.JteImportGenerated;
import gg.jte.generated.precompiled.roster.JteImportPreviewGenerated;
import java.util.List;
import java.util.stream.Stream;
import stones.testcases.Limits;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseRoles;
import stones.web.course.CourseRoutes;
import stones.web.course.Person;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.http.Uploads;

/** Importing a roster file, after a preview. */
public record RosterImportRoutes(RosterService roster, CourseRoles<CourseAccess> roles) {
    private static final int MAX_BYTES = 32 * Limits.MIB;

    /** The form carries the text along, so the server keeps nothing until it is confirmed. For a file, that is the roster as a plain table. */
    public record PreviewView(Course course, RosterImport.Report report, String text) {}

    public void register(Routes routes) {
        routes.form(CourseRoutes.PAGE + "/roster", roles.instructor(), this::page, this::importByForm)
                .takingUpTo(MAX_BYTES);
        routes.post(CourseRoutes.API + "/roster", roles.instructor(), this::importByApi)
                .takingUpTo(MAX_BYTES);
    }

    private Reply page(Request request, CourseAccess access) {
        return Reply.page(JteImportGenerated::render, access.course());
    }

    private Reply importByForm(Request request, CourseAccess access) {
        Course course = access.course();
        List<Person> people = RosterReader.read(Uploads.of(request));
        if (request.form().flag("confirm")) {
            RosterImport.Report report =
                    roster.importRoster(access, people, request.form().flag("drop"));
            return Reply.redirect(MemberRoutes.pathOf(course)).notice("Imported: " + report.summary());
        }
        RosterImport.Report report = roster.previewImport(course, people, false, request.permit());
        return Reply.page(JteImportPreviewGenerated::render, new PreviewView(course, report, table(people)));
    }

    private Reply importByApi(Request request, CourseAccess access) {
        List<Person> people = RosterReader.read(Uploads.of(request));
        boolean drop = request.query().flag("drop");
        return Reply.json(
                request.query().flag("dryRun")
                        ? roster.previewImport(access.course(), people, drop, request.permit())
                        : roster.importRoster(access, people, drop));
    }

    private static String table(List<Person> people) {
        return people.stream()
                .map(each -> Stream.of(
                        each.login(), each.name(), each.email(), each.studentNumber(), each.canvasId(), each.section()))
                .map(cells -> cells.map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                        .collect(joining(",")))
                .collect(joining("\n", "SIS Login ID,Name,Email,SIS User ID,ID,Section\n", "\n"));
    }
}
