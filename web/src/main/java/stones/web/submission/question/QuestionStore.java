package stones.web.submission.question;

import static java.util.Objects.requireNonNullElse;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.ArrayUtils;
import org.jdbi.v3.core.Handle;
import stones.web.course.Course;
import stones.web.course.CourseStore;
import stones.web.db.LockScope;

/** The SQL for questions. */
final class QuestionStore {
    /** The messages on the same topic as the message {@code q}. */
    private static final String SAME_TOPIC = """
            from message where account_id = q.account_id and assignment_id = q.assignment_id
                and coalesce(submission_id, 0) = coalesce(q.submission_id, 0)""";

    private static final String LAST_MESSAGES = """
            select c.slug as course, t.slug as assignment, t.title, t.program is not null as about_program,
                q.submission_id as submission, a.login, m.name, m.dropped, q.from_staff, q.closes, q.made_at, q.text
            from assignment t join course c on c.id = t.course_id join message q on q.assignment_id = t.id
            join account a on a.id = q.account_id join member m on m.course_id = c.id and m.account_id = a.id
            where q.id = (select max(id) %s)
            """.formatted(SAME_TOPIC);

    private static final String HAS_UNREAD = "exists (select 1 " + SAME_TOPIC + " and unread)";
    private static final String OF_TOPIC =
            " where assignment_id = ? and account_id = ? and coalesce(submission_id, 0) = ?";

    private QuestionStore() {}

    static LockScope scope(Course course, QuestionTopic topic) {
        return CourseStore.scope(course).part("questions on " + topic.assignment());
    }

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
        return db.select(LAST_MESSAGES + "and t.id = ? and q.account_id = ? order by q.id", assignment, student)
                .mapTo(Question.class)
                .list();
    }

    static List<Question> withUnreadReply(Handle db, Course course, long student) {
        return db.select(
                        LAST_MESSAGES + "and t.course_id = ? and q.account_id = ? and " + HAS_UNREAD + " order by q.id",
                        course.id(),
                        student)
                .mapTo(Question.class)
                .list();
    }

    private static Object[] valuesOf(QuestionTopic topic) {
        return new Object[] {topic.assignment(), topic.student(), requireNonNullElse(topic.submission(), 0L)};
    }

    static List<Message> messages(Handle db, QuestionTopic topic) {
        return db.select("select * from message" + OF_TOPIC + " order by id", valuesOf(topic))
                .mapTo(Message.class)
                .list();
    }

    static void markRead(Handle db, QuestionTopic topic, Instant upTo) {
        db.execute(
                "update message set unread = false" + OF_TOPIC + " and made_at <= ?",
                ArrayUtils.add(valuesOf(topic), upTo));
    }

    static Optional<Long> sender(Handle db, long assignment, long submission) {
        return db.select("select account_id from submission where id = ? and assignment_id = ?", submission, assignment)
                .mapTo(Long.class)
                .findOne();
    }

    static int countAsked(Handle db, long assignment, long student) {
        String sql = "select count(*) from message where assignment_id = ? and account_id = ? and not from_staff";
        return db.select(sql, assignment, student).mapTo(Integer.class).one();
    }

    static void add(Handle db, Course course, QuestionTopic topic, Message message) {
        scope(course, topic).requireHeld(db);
        String sql = """
                insert into message (assignment_id, account_id, submission_id, from_staff, closes, unread, made_at, text)
                values (:assignment, :student, :submission, :fromStaff, :closes, :unread, :madeAt, :text)""";
        db.createUpdate(sql).bindMethods(topic).bindMethods(message).execute();
    }
}
