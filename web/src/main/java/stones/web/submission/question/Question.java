package stones.web.submission.question;

import java.time.Instant;
import stones.web.course.Course;

/** A question about one submission, as a list shows it. The time and the text are those of its last message. */
public record Question(
        long submission,
        String assignment,
        boolean aboutProgram,
        String login,
        boolean fromStaff,
        boolean closes,
        Instant madeAt,
        String text) {
    public enum State {
        OPEN("Waiting for staff"),
        ANSWERED("Answered"),
        CLOSED("Closed");

        private final String title;

        State(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }
    }

    public State state() {
        return closes ? State.CLOSED : fromStaff ? State.ANSWERED : State.OPEN;
    }

    public String path(Course course) {
        return course.path() + "/assignments/" + assignment + (aboutProgram ? "/programs/" : "/submissions/")
                + submission + "#question";
    }
}
