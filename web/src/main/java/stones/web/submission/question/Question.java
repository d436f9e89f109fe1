package stones.web.submission.question;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A question, as a list shows it. The time and the text are those of its last message. */
public record Question(
        String course,
        String assignment,
        String title,
        boolean aboutProgram,
        @Nullable Long submission,
        String login,
        String name,
        boolean dropped,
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

    public String student() {
        return name.isEmpty() ? login : name;
    }

    public String path() {
        return "/courses/" + course + "/assignments/" + assignment
                + (submission == null
                        ? "/students/" + login + "/question"
                        : (aboutProgram ? "/programs/" : "/submissions/") + submission + "#question");
    }
}
