package stones.web.assignment;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import stones.web.course.Courses;
import stones.web.course.Seat;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.suite.Suites;

/** Making, copying and deleting assignments: pages and API. */
public record AssignmentRoutes(Courses courses, Assignments assignments, Suites suites) {
    public static final String PAGES = "/courses/{course}/assignments/{assignment}";
    public static final String API = "/api/v1" + PAGES;

    public void register(Routes routes) {
        routes.form(
                "/courses/{course}/new-assignment",
                Access.SIGNED_IN,
                this::blank,
                request -> Reply.redirect(assignments
                                .create(seat(request), request.form())
                                .path())
                        .notice("The assignment is created."));
        routes.form(
                PAGES + "/copy",
                Access.SIGNED_IN,
                this::copyPage,
                request -> Reply.redirect(copy(request, request.form()).path() + "/policy")
                        .notice("Copied. Check its times for the new course."));
        routes.post(PAGES + "/delete", Access.SIGNED_IN, request -> {
            assignments.delete(seat(request), request.path("assignment"));
            return Reply.redirect(seat(request).course().path()).notice("The assignment is deleted.");
        });

        routes.get("/api/v1/courses/{course}/assignments", Access.SIGNED_IN, request -> {
            Seat seat = courses.seat(request);
            return Reply.json(Map.of(
                    "assignments",
                    assignments.list(seat).stream()
                            .map(each -> AssignmentJson.of(each, seat.isStaff()))
                            .toList()));
        });
        routes.post(
                "/api/v1/courses/{course}/assignments",
                Access.SIGNED_IN,
                request -> created(assignments.create(
                        seat(request),
                        request.json(policyAnd(
                                "slug",
                                "suite",
                                "variants",
                                "variants.family",
                                "variants.rows",
                                "variants.columns",
                                "variants.count")))));
        routes.post(
                API + "/copy",
                Access.SIGNED_IN,
                request -> created(copy(request, request.json(policyAnd("course", "slug")))));
        routes.delete(API, Access.SIGNED_IN, request -> {
            assignments.delete(seat(request), request.path("assignment"));
            return Reply.done();
        });
    }

    public static String[] policyAnd(String... more) {
        return Stream.concat(Stream.of(more), Policy.FIELDS.stream()).toArray(String[]::new);
    }

    private Seat seat(Request request) {
        return courses.seat(request).requireInstructor();
    }

    private Reply blank(Request request) {
        Seat seat = seat(request);
        return request.page("assignment/new", Map.of("seat", seat, "suites", suites.usableBy(seat)));
    }

    private Reply copyPage(Request request) {
        Seat seat = seat(request);
        List<String> targets = courses.seats(request.caller()).stream()
                .filter(Seat::isInstructor)
                .map(each -> each.course().slug() + ": " + each.course().title())
                .toList();
        return request.page(
                "assignment/copy",
                Map.of("assignment", assignments.get(seat, request.path("assignment")), "targets", targets));
    }

    private Assignment copy(Request request, Fields fields) {
        return assignments.copy(
                seat(request),
                request.path("assignment"),
                courses.seat(request.caller(), fields.slug("course")),
                fields);
    }

    private Reply created(Assignment assignment) {
        return Reply.json(AssignmentJson.of(assignment, true).putPOJO("warnings", assignments.warnings(assignment)))
                .status(201)
                .header("Location", "/api/v1" + assignment.path());
    }
}
