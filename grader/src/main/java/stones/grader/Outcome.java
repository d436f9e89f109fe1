package stones.grader;

/** The names of the six verdicts. */
public enum Outcome {
    ACCEPTED("Accepted"),
    WRONG_COUNT("Wrong count"),
    ILLEGAL_MOVE("Illegal move"),
    UNFINISHED("Unfinished"),
    NOT_OPTIMAL("Not optimal"),
    UNREADABLE("Unreadable");

    private final String title;

    Outcome(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
