package stones.testcases;

/** What one upload, or one command line's input, may hold. */
public final class Limits {
    public static final int MIB = 1 << 20;
    public static final int FILE_BYTES = 64 * MIB;
    public static final int UNPACKED_BYTES = 256 * MIB;
    public static final int CASES = 50_000;
    public static final int CELLS = 5_000_000;
    public static final int NESTING = 64;

    /** An input and an answer for each case, and as many again of the shadow files that macOS adds. */
    public static final int FILES = 4 * CASES + 1000;

    private Limits() {}
}
