package stones.web.course;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import stones.testcases.Limits;
import stones.web.http.Access;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** Importing a roster: pages and API. */
public record RosterRoutes(Courses courses, Members members) {
    private static final int MAX_BYTES = 32 * Limits.MIB;

    public void register(Routes routes) {
        routes.form(
                        "/courses/{course}/roster",
                        Access.SIGNED_IN,
                        request -> request.page("course/roster", Map.of("seat", seat(request))),
                        this::submit)
                .takingUpTo(MAX_BYTES);
        routes.post(
                        "/api/v1/courses/{course}/roster",
                        Access.SIGNED_IN,
                        request -> Reply.json(members.importRoster(
                                seat(request),
                                RosterReader.read(request.files()),
                                request.query().flag("drop"),
                                request.query().flag("dryRun"))))
                .takingUpTo(MAX_BYTES);
    }

    private Seat seat(Request request) {
        return courses.seat(request).requireInstructor();
    }

    /** The preview carries the roster along as a plain table, so the server keeps nothing until it is confirmed. */
    private Reply submit(Request request) {
        Seat seat = seat(request);
        List<Person> people = RosterReader.read(request.files());
        if (request.form().flag("confirm")) {
            Import.Outcome outcome =
                    members.importRoster(seat, people, request.form().flag("drop"), false);
            return Reply.redirect(seat.course().path() + "/members").notice("Imported: " + outcome.summary());
        }
        return request.page(
                "course/rosterPreview",
                Map.of(
                        "seat",
                        seat,
                        "outcome",
                        members.importRoster(seat, people, false, true),
                        "table",
                        table(people)));
    }

    private static String table(List<Person> people) {
        return people.stream()
                .map(person -> Stream.of(
                                person.login(),
                                person.name(),
                                person.email(),
                                person.studentNumber(),
                                person.canvasId(),
                                person.section())
                        .map(cell -> '"' + cell.replace("\"", "\"\"") + '"')
                        .collect(joining(",")))
                .collect(joining("\n", "SIS Login ID,Name,Email,SIS User ID,ID,Section\n", "\n"));
    }
}
