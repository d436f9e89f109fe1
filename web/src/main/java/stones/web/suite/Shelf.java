package stones.web.suite;

import stones.web.http.Caller;
import stones.web.http.Refusal;

/** Whose suites these are. Names are unique on a shelf. */
public record Shelf(String column, long id, String title, String query, boolean writable) {
    static Shelf of(Caller caller) {
        return new Shelf("account_id", caller.id(), "Your suites", "", true);
    }

    /** An address on this shelf. */
    public String link(String path) {
        return query.isEmpty() ? path : path + (path.contains("?") ? "&" : "?") + query;
    }

    void requireWritable() {
        if (!writable) {
            throw Refusal.forbidden("Only the course's instructors can change its suites.");
        }
    }
}
