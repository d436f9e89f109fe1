package stones.testcases;

/** Limits on one upload, or on the input of one command. */
public final class Limits {
    public static final int MIB = 1 << 20;
    public static final int FILE_BYTES = 64 * MIB;
    public static final int UNPACKED_BYTES = 256 * MIB;
    public static final int CASES = 50_000;
    public static final int CELLS = 5_000_000;
    public static final int NESTING = 64;

    /** A sheet that is saved with all its rows has 1,048,576. */
    public static final int BLANK_LINES = 1_100_000;

    /** Titles, comments and notes. A line with only a comment sign is one of these too, so no fewer are allowed. */
    public static final int SKIPPED_LINES = BLANK_LINES;

    /** Allows an input and an answer for each case, and the metadata file that macOS adds for each of those. */
    public static final int FILES = 4 * CASES + 1000;

    private Limits() {}
}
