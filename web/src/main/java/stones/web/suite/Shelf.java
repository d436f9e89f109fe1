package stones.web.suite;

import stones.web.course.Seat;
import stones.web.http.Caller;
import stones.web.http.Refusal;

/** Whose suites these are. Names are unique on a shelf. An assistant may add to a course's, but not manage it. */
public record Shelf(String column, long id, String title, String query, boolean manageable) {
    static Shelf of(Caller caller) {
        return new Shelf("account_id", caller.id(), "Your suites", "", true);
    }

    static Shelf of(Seat seat) {
        return new Shelf(
                "course_id",
                seat.course().id(),
                "Suites of " + seat.course().title(),
                "course=" + seat.course().slug(),
                seat.isInstructor());
    }

    /** An address on this shelf. */
    public String link(String path) {
        return query.isEmpty() ? path : path + (path.contains("?") ? "&" : "?") + query;
    }

    void requireManageable() {
        if (!manageable) {
            throw Refusal.forbidden("Only the course's instructors can publish or delete its suites.");
        }
    }
}
