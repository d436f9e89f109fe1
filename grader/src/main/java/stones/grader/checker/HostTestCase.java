package stones.grader.checker;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.StrictReader;
import stones.grader.answer.UnreadableException;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.BadInputException;
import stones.testcases.file.Folders;
import stones.testcases.read.SuiteReader;

/** A test case of the host judge: its grid, and the optimum that contestants must reach. */
record HostTestCase(Grid grid, long optimum) {
    /** The jury's answer is verified up to this size. Above it, solving the grid for every test would be too slow. */
    private static final int MAX_SOLVED_CELLS = 10_000;

    /** Throws {@link BadInputException} if the input is invalid or the jury is wrong. */
    static HostTestCase read(Path input, Path answer) throws IOException {
        Grid grid = plainGrid(input);
        if (grid == null) {
            grid = SuiteReader.read(Folders.list(input)).onlyGrid();
        }
        OptionalLong stated = stated(answer);
        if (stated.isPresent() && grid.cells() > MAX_SOLVED_CELLS) {
            return new HostTestCase(grid, stated.getAsLong());
        }
        long optimum = FlowSolver.solve(grid).optimum();
        if (stated.isPresent() && stated.getAsLong() != optimum) {
            throw new BadInputException(
                    "The jury's answer says " + stated.getAsLong() + " moves, but the optimum is " + optimum + ".");
        }
        return new HostTestCase(grid, optimum);
    }

    /** Reads a valid grid under a line "R C". Returns null for anything else, which is left to the general reader. */
    private static @Nullable Grid plainGrid(Path input) throws IOException {
        try (InputStream in = open(input)) {
            StrictReader reader = new StrictReader(in);
            long rows = reader.number("");
            long columns = reader.number("");
            if (reader.line() != 1 || rows < 1 || columns < 1 || rows > Grid.MAX_CELLS / columns) {
                return null;
            }
            int[] stones = new int[(int) (rows * columns)];
            for (int cell = 0; cell < stones.length; cell++) {
                stones[cell] = (int) Math.max(-1, Math.min(Integer.MAX_VALUE, reader.number("")));
                if (reader.line() != 2 + cell / columns) {
                    return null;
                }
            }
            return reader.hasMore() ? null : new Grid((int) rows, (int) columns, stones);
        } catch (UnreadableException | IllegalArgumentException e) {
            return null;
        }
    }

    /** Returns the number that the jury's answer starts with, or nothing if the file is empty. */
    private static OptionalLong stated(Path answer) throws IOException {
        try (InputStream in = open(answer)) {
            StrictReader reader = new StrictReader(in);
            if (!reader.hasMore()) {
                return OptionalLong.empty();
            }
            long stated = reader.number("the number of moves");
            if (stated < 0 || stated == Long.MAX_VALUE) {
                throw new BadInputException("The jury's answer cannot be a number of moves.");
            }
            return OptionalLong.of(stated);
        } catch (UnreadableException e) {
            throw new BadInputException("The jury's answer must be empty, or start with the number of moves.");
        }
    }

    /** Uses FileInputStream because the JVM has already loaded it, which shortens the checker's start. */
    static InputStream open(Path file) throws IOException {
        return new FileInputStream(file.toFile());
    }
}
