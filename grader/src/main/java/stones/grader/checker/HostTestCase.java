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

/** A test as the host holds it: the input, and the optimum that contestants are held to. */
record HostTestCase(Grid grid, long optimum) {
    /** Up to this size the jury's answer is checked. Above it, solving would cost each test more than it is worth. */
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

    /** A valid grid under a line "R C", or else null, and then the general reader has its say. */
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

    /** Empty if the file is. Moves may follow the number. */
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

    /** The older stream class is already loaded when the JVM starts. */
    static InputStream open(Path file) throws IOException {
        return new FileInputStream(file.toFile());
    }
}
