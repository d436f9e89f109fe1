package stones.testcases;

/** Hears how far long work has come. */
@FunctionalInterface
public interface Progress {
    Progress NONE = (done, total) -> {};

    void advance(int done, int total);
}
