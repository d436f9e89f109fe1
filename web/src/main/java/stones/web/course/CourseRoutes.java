package stones.web.course;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import stones.web.http.Access;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The list of courses, a new course, and a course's audit log and deletion: pages and API. */
public record CourseRoutes(Courses courses) {
    public void register(Routes routes) {
        routes.get("/courses", Access.SIGNED_IN, this::list);
        routes.post(
                        "/courses",
                        Access.ADMIN,
                        request -> Reply.redirect(courses.create(request.caller(), request.form())
                                .course()
                                .path()))
                .from(this::list);
        routes.get("/courses/{course}/audit", Access.SIGNED_IN, this::audit);
        routes.form("/courses/{course}/delete", Access.ADMIN, this::deletionPage, request -> {
            courses.delete(courses.seat(request), request.form().text("confirm"));
            return Reply.redirect("/courses").notice("The course is deleted.");
        });
        routes.delete(
                "/api/v1/courses/{course}",
                Access.ADMIN,
                request -> Reply.json(
                        request.query().flag("dryRun")
                                ? courses.previewDeletion(courses.seat(request))
                                : courses.delete(
                                        courses.seat(request), request.query().text("confirm"))));

        routes.get(
                "/api/v1/courses",
                Access.SIGNED_IN,
                request -> Reply.json(Map.of(
                        "courses",
                        courses.seats(request.caller()).stream()
                                .map(CourseRoutes::json)
                                .toList())));
        routes.post(
                "/api/v1/courses",
                Access.ADMIN,
                request -> Reply.json(json(courses.create(request.caller(), request.json("slug", "title", "timeZone"))))
                        .status(201));
        routes.get(
                "/api/v1/courses/{course}/audit",
                Access.SIGNED_IN,
                request -> Reply.json(Map.of("entries", courses.audit(courses.seat(request)))));
    }

    private static Object json(Seat seat) {
        record Seated(@JsonUnwrapped Course course, Role role) {}
        return new Seated(seat.course(), seat.role());
    }

    private Reply list(Request request) {
        List<String> zones = ZoneId.getAvailableZoneIds().stream()
                .filter(zone -> zone.matches("UTC|(?!Etc|SystemV)[A-Z][a-z]+/.*"))
                .sorted()
                .toList();
        return request.page("course/list", Map.of("seats", courses.seats(request.caller()), "zones", zones));
    }

    private Reply deletionPage(Request request) {
        Seat seat = courses.seat(request);
        return request.page("course/delete", Map.of("course", seat.course(), "erasure", courses.previewDeletion(seat)));
    }

    private Reply audit(Request request) {
        Seat seat = courses.seat(request);
        List<Audit> entries = courses.audit(seat);
        Paging paging = Paging.of(request, entries.size(), 100, seat.course().path() + "/audit");
        return request.page("course/audit", Map.of("seat", seat, "entries", paging.of(entries), "paging", paging));
    }
}
