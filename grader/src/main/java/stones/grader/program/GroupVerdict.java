package stones.grader.program;

import stones.grader.Outcome;

/** What became of a program on one group. */
public enum GroupVerdict {
    ACCEPTED(Outcome.ACCEPTED.title()),
    WRONG_COUNT(Outcome.WRONG_COUNT.title()),
    ILLEGAL_MOVE(Outcome.ILLEGAL_MOVE.title()),
    UNFINISHED(Outcome.UNFINISHED.title()),
    /** Every grid was solved, and some with too many moves. */
    NOT_OPTIMAL(Outcome.NOT_OPTIMAL.title()),
    UNREADABLE(Outcome.UNREADABLE.title()),
    TIME_LIMIT("Too slow"),
    MEMORY_LIMIT("Out of memory"),
    OUTPUT_LIMIT("Too much output"),
    CRASHED("Crashed");

    public final String title;

    GroupVerdict(String title) {
        this.title = title;
    }

    /** Whether a right method that is too slow ends so. */
    boolean isOutOfResources() {
        return this == TIME_LIMIT || this == MEMORY_LIMIT;
    }
}
