package stones.web.gradebook;

import java.time.Clock;
import java.util.List;
import stones.web.assignment.Assignment;
import stones.web.course.Course;
import stones.web.course.Member;
import stones.web.course.Seat;
import stones.web.store.Database;
import stones.web.submission.Desks;

/** Reads a class's grades, for its staff. */
public record Gradebooks(Database database, Clock clock) {
    Gradebook of(Seat seat) {
        Course course = seat.requireStaff().course();
        return database.read(sql -> {
            List<Member> students = Member.students(sql, course);
            sql.weigh(4L
                    * students.size()
                    * sql.number(
                            "select count(*) from assignment_case c join assignment a on a.id = c.assignment_id where a.course_id = ?",
                            course.id()));
            return new Gradebook(
                    students,
                    Assignment.all(sql, course).stream()
                            .map(assignment -> Column.of(sql, assignment, students))
                            .toList());
        });
    }

    public Statistics statistics(Desks.Place place) {
        place.seat().requireStaff();
        return database.read(sql -> Statistics.of(sql, place.assignment(), clock.instant()));
    }
}
