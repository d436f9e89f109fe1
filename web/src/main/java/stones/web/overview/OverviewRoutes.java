package stones.web.overview;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.web.assignment.AssignmentJson;
import stones.web.assignment.AssignmentRoutes;
import stones.web.assignment.Assignments;
import stones.web.assignment.Window;
import stones.web.course.Audit;
import stones.web.course.Courses;
import stones.web.course.Member;
import stones.web.course.Seat;
import stones.web.gradebook.Gradebooks;
import stones.web.http.Access;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.submission.Attempt;
import stones.web.submission.Desk;
import stones.web.submission.Desks;
import stones.web.submission.Grade;
import stones.web.submission.ManualGrade;

/** A course, an assignment and a student's standing on it, each as its reader's role sees it: pages and API. */
public record OverviewRoutes(Courses courses, Assignments assignments, Desks desks, Gradebooks gradebooks) {
    private static final String PAGES = AssignmentRoutes.PAGES;
    private static final String API = AssignmentRoutes.API;

    public void register(Routes routes) {
        routes.get("/courses/{course}", Access.SIGNED_IN, this::course);
        routes.get(PAGES, Access.SIGNED_IN, this::assignment);
        routes.get(PAGES + "/students/{login}", Access.SIGNED_IN, this::student);

        routes.get(API, Access.SIGNED_IN, request -> {
            Desks.Place place = desks.place(request);
            ObjectNode json = AssignmentJson.of(place.assignment(), place.seat().isStaff());
            return Reply.json(
                    place.seat().isStaff() ? json.putPOJO("warnings", assignments.warnings(place.assignment())) : json);
        });
        routes.get(
                API + "/statistics",
                Access.SIGNED_IN,
                request -> Reply.json(gradebooks.statistics(desks.place(request))));
        routes.get(API + "/standing", Access.SIGNED_IN, request -> standing(desks.own(desks.place(request))));
        routes.get(API + "/students/{login}", Access.SIGNED_IN, request -> {
            Desks.Place place = desks.place(request);
            return standing(desks.of(place, desks.student(place, request.path("login")), !asStudent(request)));
        });
    }

    private static boolean asStudent(Request request) {
        return request.query().flag("asStudent");
    }

    private Reply course(Request request) {
        Seat seat = courses.seat(request);
        List<Desk> own = assignments.list(seat).stream()
                .map(assignment -> desks.own(new Desks.Place(seat, assignment, request.receivedAt())))
                .toList();
        return request.page("course/course", Map.of("seat", seat, "desks", own));
    }

    private Reply assignment(Request request) {
        Desks.Place place = desks.place(request);
        Desk desk = desks.own(place);
        if (!place.seat().isStaff() || asStudent(request)) {
            return deskPage(request, place, desk, Optional.empty());
        }
        return request.page(
                "assignment/staff",
                Map.of(
                        "seat",
                        place.seat(),
                        "desk",
                        desk,
                        "statistics",
                        gradebooks.statistics(place),
                        "warnings",
                        assignments.warnings(place.assignment())));
    }

    private Reply student(Request request) {
        Desks.Place place = desks.place(request);
        Member student = desks.student(place, request.path("login"));
        return deskPage(request, place, desks.of(place, student, !asStudent(request)), Optional.of(student));
    }

    private Reply deskPage(Request request, Desks.Place place, Desk desk, Optional<Member> student) {
        return request.page(
                "submission/desk",
                Map.of(
                        "seat",
                        place.seat(),
                        "desk",
                        desk,
                        "grids",
                        desks.grids(desk),
                        "changes",
                        desks.changes(desk),
                        "student",
                        student,
                        "asStudent",
                        asStudent(request)));
    }

    private Reply standing(Desk desk) {
        record Part(
                @JsonProperty("case") String name,
                @Nullable Long submission,
                double earned,
                long daysLate,
                double share,
                boolean counted) {}
        record Standing(
                Window window,
                boolean open,
                boolean released,
                double penaltyNow,
                @Nullable BigDecimal points,
                @Nullable List<Part> parts,
                @Nullable ManualGrade override,
                List<Audit> changes) {}
        Optional<Grade> grade = desk.grade();
        List<Part> parts = grade.map(shown -> shown.parts().stream()
                        .map(part -> new Part(
                                part.slot().name(),
                                part.best().map(Attempt::id).orElse(null),
                                part.earned(),
                                part.daysLate(),
                                part.share(),
                                part.counted()))
                        .toList())
                .orElse(null);
        return Reply.json(new Standing(
                desk.window(),
                desk.isOpen(),
                desk.isReleased(),
                desk.penaltyNow(),
                grade.flatMap(Grade::points).orElse(null),
                parts,
                grade.flatMap(Grade::override).orElse(null),
                desks.changes(desk)));
    }
}
