package stones.web.submission.question;

import java.time.Clock;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import stones.testcases.Words;
import stones.web.assignment.AssignmentContext;
import stones.web.common.Refusal;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.db.Database;

/** Takes questions and replies. Nothing here reads a verdict, so a question cannot give one away. */
public record QuestionService(Database database, Clock clock) {
    public static final int MAX_LENGTH = 2000;
    private static final int MAX_ASKED_PER_ASSIGNMENT = 50;

    /** Those that wait for staff come first, and among them the oldest. */
    public List<Question> ofCourse(Course course) {
        return database.read(db -> QuestionStore.ofCourse(db, course)).stream()
                .sorted(Comparator.comparing(Question::state))
                .toList();
    }

    public long countOpen(Course course) {
        return database.read(db -> QuestionStore.countOpen(db, course));
    }

    public List<Question> ofStudent(long assignment, long student) {
        return database.read(db -> QuestionStore.ofStudent(db, assignment, student));
    }

    public List<Question> withUnreadReply(CourseAccess student) {
        return database.read(db -> QuestionStore.withUnreadReply(
                db, student.course(), student.caller().id()));
    }

    /** The caller has checked that the reader may see this topic. Its student has then read the replies. */
    public List<Message> read(CourseAccess reader, QuestionTopic topic) {
        List<Message> messages = database.read(db -> QuestionStore.messages(db, topic));
        if (reader.caller().id() == topic.student() && messages.stream().anyMatch(Message::unread)) {
            Instant last = messages.get(messages.size() - 1).madeAt();
            database.update(QuestionStore.scope(reader.course(), topic), db -> QuestionStore.markRead(db, topic, last));
        }
        return messages;
    }

    /** Only staff and its sender may know of a submission. */
    public QuestionTopic about(AssignmentContext context, long submission) {
        return database.read(db -> QuestionStore.sender(db, context.assignment().id(), submission))
                .filter(sender -> context.access().isStaff() || sender == context.callerId())
                .map(sender -> new QuestionTopic(context.assignment().id(), sender, submission))
                .orElseThrow(() -> Refusal.notFound("submission " + submission + " of yours here"));
    }

    /**
     * A student asks, which also opens a closed question again. Staff reply, and may close it.
     *
     * @param seen how many messages the author's page showed
     */
    void write(CourseAccess author, QuestionTopic topic, String text, boolean closes, int seen) {
        boolean staff = author.isStaff();
        Message message = new Message(staff, staff && closes, staff && !text.isEmpty(), clock.instant(), text);
        if (text.isEmpty() && !message.closes()) {
            throw Refusal.invalid("The message is empty.");
        }
        if (text.length() > MAX_LENGTH) {
            throw Refusal.invalid("The message is longer than " + Words.count(MAX_LENGTH, "character") + ".");
        }
        database.update(QuestionStore.scope(author.course(), topic), db -> {
            CourseStore.requireAccess(db, author);
            if (!staff
                    && QuestionStore.countAsked(db, topic.assignment(), topic.student()) >= MAX_ASKED_PER_ASSIGNMENT) {
                throw Refusal.conflict("You have sent " + MAX_ASKED_PER_ASSIGNMENT
                        + " messages on this assignment, which is the limit. Please speak to the course's staff.");
            }
            // Any reply takes the question off the list of those that wait.
            if (staff && QuestionStore.messages(db, topic).stream().skip(seen).anyMatch(later -> !later.fromStaff())) {
                throw Refusal.conflict(
                        "The student has written again since you opened this page, so your reply is not sent yet. Read their message at the end of this page, and send it again.");
            }
            QuestionStore.add(db, author.course(), topic, message);
            if (staff) {
                AuditStore.add(
                        db,
                        author,
                        message.madeAt(),
                        (closes ? "Closed" : "Replied to")
                                + (topic.submission() == null
                                        ? " a question on an assignment."
                                        : " the question on submission " + topic.submission() + "."));
            }
        });
    }
}
