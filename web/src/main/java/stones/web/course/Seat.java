package stones.web.course;

import java.util.Optional;
import stones.testcases.Words;
import stones.web.http.Caller;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/** A caller's place in a course. An admin may do all that an instructor may. */
public record Seat(Course course, Caller caller, Role role) {
    /** To an outsider, a course does not exist. */
    public static Seat of(Sql sql, Caller caller, String slug) {
        return sql.find(Course.class, "select id, slug, title, time_zone from course where slug = ?", slug)
                .flatMap(course -> sql.find(
                                Role.class,
                                "select role from member where course_id = ? and account_id = ? and not dropped",
                                course.id(),
                                caller.id())
                        .or(() -> caller.admin() ? Optional.of(Role.INSTRUCTOR) : Optional.empty())
                        .map(role -> new Seat(course, caller, role)))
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
