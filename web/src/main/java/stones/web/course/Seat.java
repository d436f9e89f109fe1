package stones.web.course;

import stones.testcases.Words;
import stones.web.http.Caller;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/** A caller's place in a course. An admin may do all that an instructor may. */
public record Seat(Course course, Caller caller, Role role) {
    /** To an outsider, a course does not exist. */
    public static Seat of(Sql sql, Caller caller, String slug) {
        record Row(Course course, Role role) {}
        return sql.find(Row.class, """
                        select c.id, c.slug, c.title, c.time_zone, coalesce(m.role, 'INSTRUCTOR') as role
                        from course c left join member m on m.course_id = c.id and m.account_id = ? and not m.dropped
                        where c.slug = ? and (m.role is not null or ?)""", caller.id(), slug, caller.admin())
                .map(row -> new Seat(row.course, caller, row.role))
                .orElseThrow(() -> Refusal.notFound("course " + Words.quote(slug) + " of yours"));
    }

    public boolean isInstructor() {
        return role == Role.INSTRUCTOR || caller.admin();
    }

    public boolean isStaff() {
        return role != Role.STUDENT || caller.admin();
    }

    public Seat requireInstructor() {
        return require(isInstructor(), "instructors");
    }

    public Seat requireStaff() {
        return require(isStaff(), "instructors and assistants");
    }

    public Seat requireStudent() {
        return require(role == Role.STUDENT, "students");
    }

    private Seat require(boolean allowed, String who) {
        if (!allowed) {
            throw Refusal.forbidden("Only the course's " + who + " can do this.");
        }
        return this;
    }
}
