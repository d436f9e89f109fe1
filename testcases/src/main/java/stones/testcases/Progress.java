package stones.testcases;

/** Receives reports on the progress of a long task. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (done, total) -> {};

    void advance(int done, int total);
}
