package stones.grader.api;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.LimitException;
import stones.testcases.read.SuiteReader;

/** A grid with its proven optimum, ready to grade answers. Immutable, and safe to share between threads. */
public final class Puzzle {
    /** The kind of answer that is asked for. */
    public enum Kind {
        COUNT,
        SEQUENCE,
        EITHER
    }

    private final Case solved;

    private Puzzle(Grid grid) {
        solved = new Case("puzzle", "puzzle", grid, FlowSolver.solve(grid).optimum());
    }

    /**
     * Solves a grid of R x C cells that hold R x C stones.
     *
     * @throws IllegalArgumentException if it is no such grid, or has more than a million cells
     */
    public static Puzzle of(int[][] stones) {
        return new Puzzle(Grid.of(stones));
    }

    /**
     * Solves the one grid in a text, in any form that the judge reads.
     *
     * @throws IllegalArgumentException with the line and the cause, if the text is not one valid grid
     */
    public static Puzzle parse(String text) {
        try {
            return new Puzzle(SuiteReader.readGrid(text));
        } catch (BadInputException | LimitException e) {
            throw new IllegalArgumentException(e.getMessage(), e);
        }
    }

    /** The fewest moves that leave one stone in every cell. */
    public long optimum() {
        return solved.optimum();
    }

    /** Grades a count or a sequence, in any notation. A bad answer is a result, never an exception. */
    public Grading grade(String answer) {
        return grade(answer, Kind.EITHER);
    }

    public Grading grade(String answer, Kind kind) {
        return new Grading(grader(kind).judge(solved, answer.getBytes(UTF_8)), FeedbackPolicy.EVERYTHING);
    }

    /** Grades an answer of any length in constant memory. The stream is left open. */
    public Grading grade(InputStream answer, Kind kind) throws IOException {
        return new Grading(grader(kind).judge(solved.grid(), solved.optimum(), answer), FeedbackPolicy.EVERYTHING);
    }

    private static Grader grader(Kind kind) {
        return new Grader(Expect.valueOf(kind.name()), FeedbackPolicy.EVERYTHING);
    }
}
