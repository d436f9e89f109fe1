package stones.reference.wrong;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongBiFunction;
import java.util.stream.LongStream;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.Pairing;

/** A well-known wrong method. The greedy ones come in many programs, which differ in how they break ties. */
public enum WrongApproach {
    NEAREST_PILE("nearest-pile", "each empty cell takes from the nearest pile"),
    NEAREST_EMPTY_CELL("nearest-empty-cell", "each pile fills the nearest empty cell"),
    CLOSEST_PAIR("closest-pair", "the closest pile and empty cell are paired first"),
    READING_ORDER("reading-order", "spare stones and empty cells are paired in reading order"),
    ENDLESS_PILE("endless-pile", "each empty cell takes from the nearest pile, which never runs out"),
    ROWS_AND_COLUMNS("rows-and-columns", "rows and columns are balanced separately"),
    DIAGONAL_MOVES("diagonal-moves", "stones may move diagonally"),
    EMPTY_CELLS("empty-cells", "each empty cell counts as one move");

    private final String id;
    private final String description;

    WrongApproach(String id, String description) {
        this.id = id;
        this.description = description;
    }

    /** One program that follows an approach. */
    @FunctionalInterface
    public interface Program {
        long count(Grid grid);
    }

    /** The name in reports, which users' scripts may rely on. */
    public String id() {
        return id;
    }

    public String description() {
        return description;
    }

    public boolean isGreedy() {
        return this == NEAREST_PILE || this == NEAREST_EMPTY_CELL || this == CLOSEST_PAIR;
    }

    /** The first program breaks every tie in reading order. */
    public List<Program> programs() {
        return switch (this) {
            case NEAREST_PILE -> inEveryCellOrder(Grid::emptyCells, Grid::spareStones, Pairings::nearestInTurn);
            case NEAREST_EMPTY_CELL -> inEveryCellOrder(Grid::spareStones, Grid::emptyCells, Pairings::nearestInTurn);
            // Which of the two loops is the outer one makes no difference here: both give the one stable pairing.
            case CLOSEST_PAIR -> inEveryCellOrder(Grid::spareStones, Grid::emptyCells, Pairings::closestPairFirst);
            case READING_ORDER -> List.of(grid -> Pairings.inOrder(grid.spareStones(), grid.emptyCells()));
            case ENDLESS_PILE ->
                List.of(grid -> Pairings.nearestWithoutRunningOut(grid.emptyCells(), grid.spareStones()));
            case ROWS_AND_COLUMNS -> List.of(WrongApproach::rowsThenColumns);
            case DIAGONAL_MOVES -> List.of(DiagonalPairing::moves);
            case EMPTY_CELLS -> List.of(Grid::emptyCount);
        };
    }

    /** The choices that the first program of {@link #NEAREST_PILE} makes, in their order. */
    public static Pairing traceNearestPile(Grid grid) {
        return Pairing.of(Pairings.choicesInTurn(grid.emptyCells(), grid.spareStones()), grid.emptyCells());
    }

    /** Estimates the steps that one program takes on a grid, so that callers can stay within a budget. */
    public long estimatedSteps(Grid grid) {
        long empty = grid.emptyCount();
        long pairing = switch (this) {
            case READING_ORDER, ROWS_AND_COLUMNS, EMPTY_CELLS -> 0;
            case NEAREST_PILE, NEAREST_EMPTY_CELL, ENDLESS_PILE -> empty * empty;
            case CLOSEST_PAIR -> empty * empty * Math.min(empty, grid.rows() + grid.columns()) / 4;
            case DIAGONAL_MOVES -> empty * empty * empty;
        };
        return 100 + 10L * grid.cells() + pairing;
    }

    /**
     * Returns the approaches that produce this count. Programs that would take over a few milliseconds are not tried.
     */
    public static List<WrongApproach> thatProduce(long count, Grid grid) {
        List<WrongApproach> matching = new ArrayList<>();
        for (WrongApproach approach : values()) {
            long affordable = 2_000_000 / approach.estimatedSteps(grid);
            if (approach.programs().stream().limit(affordable).anyMatch(program -> program.count(grid) == count)) {
                matching.add(approach);
            }
        }
        return matching;
    }

    private static List<Program> inEveryCellOrder(
            Function<Grid, List<Cell>> choosers,
            Function<Grid, List<Cell>> partners,
            ToLongBiFunction<List<Cell>, List<Cell>> pairing) {
        List<Program> programs = new ArrayList<>();
        for (CellOrder outer : CellOrder.ALL) {
            for (CellOrder inner : CellOrder.ALL) {
                programs.add(grid ->
                        pairing.applyAsLong(outer.sort(choosers.apply(grid)), inner.sort(partners.apply(grid))));
            }
        }
        return programs;
    }

    private static long rowsThenColumns(Grid grid) {
        long[] rows = new long[grid.rows()];
        long[] columns = new long[grid.columns()];
        for (int cell = 0; cell < grid.cells(); cell++) {
            rows[cell / grid.columns()] += grid.stones(cell) - 1;
            columns[cell % grid.columns()] += grid.stones(cell) - 1;
        }
        Arrays.parallelPrefix(rows, Long::sum);
        Arrays.parallelPrefix(columns, Long::sum);
        return LongStream.concat(Arrays.stream(rows), Arrays.stream(columns))
                .map(Math::abs)
                .sum();
    }
}
