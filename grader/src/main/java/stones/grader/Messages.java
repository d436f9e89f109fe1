package stones.grader;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.MoveListener;
import stones.grader.replay.Numbering;
import stones.grader.replay.Simulator;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.wrong.WrongApproach;

/** Puts verdicts into words that a first-year student understands. */
final class Messages {
    private static final int SHOWN_CELLS = 3;
    private static final int SHOWN_CAUSES = 2;

    private Messages() {}

    static String accepted(boolean sequence, @Nullable Long optimum) {
        if (optimum == null) {
            return sequence
                    ? "Your moves solve the grid, and no shorter sequence does."
                    : "That is the fewest number of moves.";
        }
        if (optimum == 0) {
            return "The grid is solved already, so it takes no moves.";
        }
        return (sequence ? "You solved the grid in " : "It takes ") + moves(optimum) + ", and no sequence is shorter.";
    }

    static String wrongCount(long count, @Nullable Long optimum, List<WrongApproach> causes) {
        String message = optimum == null
                ? count + " is not the fewest number of moves."
                : "The fewest number of moves is " + optimum + ", not " + count + ".";
        if (causes.isEmpty()) {
            return message;
        }
        return message + " This may be the cause: " + count + " is what comes out if "
                + causes.stream()
                        .limit(SHOWN_CAUSES)
                        .map(WrongApproach::description)
                        .collect(joining(", or if ")) + ".";
    }

    static String illegalMove(Simulator.Violation violation, Size size, Numbering numbering) {
        Cell start = violation.move().from();
        String from = cell(start, numbering);
        String to = cell(violation.move().to(), numbering);
        boolean startsOutside =
                start.row() < 0 || start.row() >= size.rows() || start.column() < 0 || start.column() >= size.columns();
        return "Move " + violation.number()
                + switch (violation.reason()) {
                    case OFF_GRID ->
                        (startsOutside ? " takes a stone from " + from : " goes from " + from + " to " + to)
                                + ", which is outside the grid. Its cells run from " + cell(new Cell(0, 0), numbering)
                                + " to "
                                + cell(new Cell(size.rows() - 1, size.columns() - 1), numbering) + ".";
                    case NOT_ADJACENT ->
                        (from.equals(to)
                                        ? " stays on " + from
                                        : " goes from " + from + " to " + to + ", and those cells do not share a side")
                                + ". A move goes one step up, down, left or right.";
                    case EMPTY_CELL -> " takes a stone from " + from + ", which is empty.";
                };
    }

    static String unfinished(long moves, Grid position, Numbering numbering) {
        List<String> wrong = IntStream.range(0, position.cells())
                .filter(index -> position.stones(index) != 1)
                .limit(SHOWN_CELLS + 1)
                .mapToObj(index -> cell(position.cell(index), numbering)
                        + (position.stones(index) == 0 ? " is empty" : " holds " + position.stones(index) + " stones"))
                .toList();
        String cells = String.join(", ", wrong.subList(0, wrong.size() - 1)) + " and "
                + (wrong.size() > SHOWN_CELLS ? "more cells are wrong" : wrong.get(wrong.size() - 1));
        return (moves == 0 ? "There are no moves, but" : "After " + moves(moves)) + " the grid is not solved: " + cells
                + ".";
    }

    static String notOptimal(long moves, @Nullable Long optimum, @Nullable Long wasted) {
        return "You solved the grid in " + moves(moves) + ", but it can be done in "
                + (optimum == null ? "fewer" : optimum) + "."
                + (wasted == null
                        ? ""
                        : " Move " + wasted + " is the first wasted one: after it, the shortest way is out of reach.");
    }

    static String otherNumbering(Numbering used, Optional<Numbering> solving) {
        return solving.map(other -> {
                    List<String> changes = new ArrayList<>();
                    if (other.first() != used.first()) {
                        changes.add("rows and columns were numbered from " + other.first());
                    }
                    if (other.columnFirst()) {
                        changes.add("cells were read column first");
                    }
                    return " These moves would solve the grid if " + String.join(" and ", changes)
                            + ". Here a cell is (row, column), counted from " + used.first() + ".";
                })
                .orElse("");
    }

    private static String cell(Cell cell, Numbering numbering) {
        boolean far = Math.max(Math.abs(cell.row()), Math.abs(cell.column())) >= MoveListener.MAX_COORDINATE - 2;
        return far ? "a cell with a huge number" : numbering.written(cell).toString();
    }

    private static String moves(long count) {
        return count + (count == 1 ? " move" : " moves");
    }
}
