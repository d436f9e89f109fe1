package stones.web.submission.question;

import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.course.Course;

/** The SQL for questions. */
final class QuestionStore {
    private static final String LAST_MESSAGES = """
            select q.submission_id as submission, t.slug as assignment, t.program is not null as about_program, a.login, q.from_staff, q.closes, q.made_at, q.text
            from assignment t join question_message q on q.assignment_id = t.id
                join submission s on s.id = q.submission_id join account a on a.id = s.account_id
            where q.id = (select max(id) from question_message where submission_id = q.submission_id)
            """;

    private QuestionStore() {}

    static List<Question> ofCourse(Handle db, Course course) {
        return db.select(LAST_MESSAGES + "and t.course_id = ? order by q.id", course.id())
                .mapTo(Question.class)
                .list();
    }

    static long countOpen(Handle db, Course course) {
        return db.select(LAST_MESSAGES + "and t.course_id = ?", course.id())
                .mapTo(Question.class)
                .withStream(all ->
                        all.filter(each -> each.state() == Question.State.OPEN).count());
    }

    static List<Question> ofStudent(Handle db, long assignment, long student) {
        return db.select(LAST_MESSAGES + "and t.id = ? and s.account_id = ? order by q.id", assignment, student)
                .mapTo(Question.class)
                .list();
    }

    static List<Message> messages(Handle db, long submission) {
        return db.select("select * from question_message where submission_id = ? order by id", submission)
                .mapTo(Message.class)
                .list();
    }

    static Optional<Long> sender(Handle db, long assignment, long submission) {
        return db.select("select account_id from submission where id = ? and assignment_id = ?", submission, assignment)
                .mapTo(Long.class)
                .findOne();
    }

    static int countAsked(Handle db, long assignment, long student) {
        String sql =
                "select count(*) from question_message q join submission s on s.id = q.submission_id where q.assignment_id = ? and s.account_id = ? and not q.from_staff";
        return db.select(sql, assignment, student).mapTo(Integer.class).one();
    }

    static void add(Handle db, long assignment, long submission, Message message) {
        String sql =
                "insert into question_message (submission_id, assignment_id, from_staff, closes, made_at, text) values (?, ?, ?, ?, ?, ?)";
        db.execute(
                sql, submission, assignment, message.fromStaff(), message.closes(), message.madeAt(), message.text());
    }
}
