package stones.web.submission;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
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
    /** A full memo of such grids takes 12 MiB. */
    private static final int MAX_RECALLED_CELLS = 150;

    /** A caller at one of their course's assignments, and when their request was received. */
    public record Place(Seat seat, Assignment assignment, Instant receivedAt) {}

    /** A student is turned away until the assignment opens. */
    public Place place(Request request) {
        String course = request.path("course");
        String slug = request.path("assignment");
        Seat seat = database.recall(
                List.of(Seat.class, request.caller(), course), sql -> Seat.of(sql, request.caller(), course));
        Assignment assignment = database.recall(
                List.of(Assignment.class, seat.course(), slug), sql -> Assignment.get(sql, seat.course(), slug));
        if (!seat.isStaff() && assignment.policy().opensAt().isAfter(clock.instant())) {
            throw request.isApi() && request.isPost()
                    ? Refusal.conflict(Gate.NOT_OPEN)
                    : Refusal.forbidden(Gate.NOT_OPEN);
        }
        return new Place(seat, assignment, request.receivedAt());
    }

    /** The caller's own. For staff it is what a student who has not started would see. */
    public Desk own(Place place) {
        return open(place.assignment, place.seat.caller().id(), false);
    }

    /** The caller's own, with the window as it stood when their request came. */
    Desk asReceived(Place place) {
        return database.read(
                sql -> new Desk(sql, place.assignment, place.seat.caller().id(), false, place.receivedAt));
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
        return stored(slot, desk.assignment().ownerFor(desk.student()))
                .orElseGet(() -> requireNonNull(grids(desk).get(slot.id())));
    }

    /** The caller's own, without the cost of opening their desk. */
    Revision grid(Place place, Slot slot) {
        return stored(slot, place.assignment.ownerFor(place.seat.caller().id()))
                .orElseGet(() -> grid(own(place), slot));
    }

    Slot slot(Assignment assignment, String name) {
        return database.recall(List.of(Slot.class, assignment.id(), name), sql -> Slot.get(sql, assignment, name));
    }

    private Optional<Revision> stored(Slot slot, long owner) {
        return database.recall(
                List.of(Revision.class, slot.id(), owner),
                sql -> Revision.current(sql, slot, owner),
                found -> found.isPresent() && found.get().grid().cells() <= MAX_RECALLED_CELLS);
    }
}
