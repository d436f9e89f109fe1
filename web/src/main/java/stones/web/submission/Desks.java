package stones.web.submission;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.util.List;
import java.util.Map;
import stones.testcases.Case;
import stones.web.assignment.Assignment;
import stones.web.assignment.Revision;
import stones.web.assignment.Slot;
import stones.web.assignment.Variants;
import stones.web.course.Audit;
import stones.web.course.Member;
import stones.web.course.Seat;
import stones.web.http.Refusal;
import stones.web.http.Request;
import stones.web.store.Database;

/** Opens the right desk for a caller, and hands out its grids. */
public record Desks(Database database, Clock clock) {
    /** A caller at one of their course's assignments. */
    public record Place(Seat seat, Assignment assignment) {}

    /** A student is turned away until the assignment opens. */
    public Place place(Request request) {
        return database.read(sql -> {
            Seat seat = Seat.of(sql, request.caller(), request.path("course"));
            Assignment assignment = Assignment.get(sql, seat.course(), request.path("assignment"));
            if (!seat.isStaff() && assignment.policy().opensAt().isAfter(clock.instant())) {
                throw request.isApi() && request.isPost()
                        ? Refusal.conflict("This assignment is not open yet.")
                        : Refusal.forbidden("This assignment is not open yet.");
            }
            return new Place(seat, assignment);
        });
    }

    /** The caller's own. For staff it is what a student who has not started would see. */
    public Desk own(Place place) {
        return open(place.assignment, place.seat.caller().id(), false);
    }

    /** A student's, for staff: whole, or only as far as the student sees it. */
    public Desk of(Place place, Member student, boolean whole) {
        place.seat.requireStaff();
        return open(place.assignment, student.id(), whole);
    }

    public Member student(Place place, String login) {
        return database.read(
                sql -> Member.student(sql, place.seat.requireStaff().course(), login));
    }

    Desk open(Assignment assignment, long student, boolean whole) {
        return database.read(sql -> new Desk(sql, assignment, student, whole, clock.instant()));
    }

    /** What was changed, as far as this desk may know. */
    public List<Audit> changes(Desk desk) {
        return database.read(
                sql -> Audit.concerning(sql, desk.assignment().id(), desk.student(), desk.showsVerdicts()));
    }

    /** The present grids, by the id of their case. A student's own are drawn and stored when first asked for. */
    public Map<Long, Revision> grids(Desk desk) {
        Assignment assignment = desk.assignment();
        long owner = assignment.ownerFor(desk.student());
        Map<Long, Revision> stored = database.read(sql -> Revision.current(sql, assignment, owner));
        Variants variants = assignment.variants();
        if (!stored.isEmpty() || variants == null) {
            return stored;
        }
        List<Case> drawn = variants.drawFor(owner);
        return database.write(sql -> {
            drawn.forEach(each -> Revision.add(sql, desk.slot(each.name()).id(), owner, 1, each));
            return Revision.current(sql, assignment, owner);
        });
    }

    public Revision grid(Desk desk, Slot slot) {
        return database.read(
                        sql -> Revision.current(sql, slot, desk.assignment().ownerFor(desk.student())))
                .orElseGet(() -> requireNonNull(grids(desk).get(slot.id())));
    }
}
