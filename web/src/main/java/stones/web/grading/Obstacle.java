package stones.web.grading;

import java.util.Locale;

/** Why an answer would not be taken. */
public enum Obstacle {
    NOT_OPEN("This assignment is not open yet."),
    NOT_ADMITTED(
            "You joined by link, so the course's staff must admit you before you can see this assignment. Ask them."),
    NOT_STARTED("This assignment is timed, and you have not started it."),
    CLOSED("This assignment is closed."),
    TIME_UP("Your time is up."),
    VOIDED("This case has been voided, and needs no answer."),
    NO_ATTEMPTS_LEFT("You have no attempts left for this case."),
    TOO_MANY_ANSWERS("You have sent " + String.format(Locale.ROOT, "%,d", CaseRules.MAX_ANSWERS)
            + " answers to this case, which is the most that the judge takes.");

    private final String message;

    Obstacle(String message) {
        this.message = message;
    }

    public String aboutPrograms() {
        return switch (this) {
            case NO_ATTEMPTS_LEFT -> "You have no attempts left.";
            case TOO_MANY_ANSWERS -> "You have sent as many programs to this assignment as the judge takes.";
            default -> message;
        };
    }

    public String message() {
        return message;
    }
}
