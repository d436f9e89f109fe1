package stones.testcases.read;

import stones.testcases.LimitException;
import stones.testcases.Limits;
import stones.testcases.Words;

/** Counts one upload's cases and cells while they are read, so that a limit stops it before memory runs out. */
final class UploadBudget {
    private int cases;
    private int invalidGrids;
    private int skippedLines;
    private long cells;

    void addCase(int caseCells) {
        requireRoom(caseCells);
        cells += caseCells;
        if (++cases > Limits.CASES) {
            throw new LimitException("The suite", Words.count(Limits.CASES, "case"));
        }
    }

    void requireRoom(long moreCells) {
        if (cells + moreCells > Limits.CELLS) {
            throw new LimitException("The suite", Words.count(Limits.CELLS, "cell"));
        }
    }

    /** A tiny zip can hold enough titles and comments to keep a reader busy for a minute. */
    void addSkippedLine() {
        if (++skippedLines > Limits.SKIPPED_LINES) {
            throw new LimitException(
                    "The upload", Words.count(Limits.SKIPPED_LINES, "line") + " of other text than cases");
        }
    }

    ParsedGrid.Invalid invalid(int line, String message) {
        if (++invalidGrids > Limits.CASES) {
            throw new LimitException(
                    "The suite", Words.count(Limits.CASES, "case") + ", counting those that cannot be read");
        }
        return new ParsedGrid.Invalid(line, message);
    }
}
