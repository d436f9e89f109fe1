package stones.testcases;

/** Receives reports on the progress of a long task. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (done, total) -> {};

    /** Is called before each step, and again now and then during a long one. It may throw to stop the task. */
    void advance(int done, int total);
}
