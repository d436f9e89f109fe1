package stones.testcases.read;

import stones.testcases.LimitException;
import stones.testcases.Limits;
import stones.testcases.Words;

/** Counts one upload's cases and cells while they are read, so that a limit stops it before memory runs out. */
final class UploadBudget {
    private int cases;
    private int invalidGrids;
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

    ParsedGrid.Invalid invalid(int line, String message) {
        if (++invalidGrids > Limits.CASES) {
            throw new LimitException(
                    "The suite", Words.count(Limits.CASES, "case") + ", counting those that cannot be read");
        }
        return new ParsedGrid.Invalid(line, message);
    }
}
