package stones.web.suite.learn;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.IntStream;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.testcases.Words;

/** Tells a run of successive shortest paths, the flow that a student would write. */
final class PathsRun {
    private final Grid grid;
    private final List<Cell> cells;
    private final int[][] stones;
    private final Crossings crossings = new Crossings();

    private PathsRun(Grid grid) {
        this.grid = grid;
        cells = IntStream.range(0, grid.cells()).mapToObj(grid::cell).toList();
        stones = new int[grid.rows()][grid.columns()];
        cells.forEach(cell -> stones[cell.row()][cell.column()] = grid.stones(cell.row(), cell.column()));
    }

    static List<Step> of(Grid grid) {
        return new PathsRun(grid).steps();
    }

    private List<Step> steps() {
        List<Step> steps = new ArrayList<>(List.of(picture("This is the grid. Its empty cells are filled in turn.")));
        int moves = 0;
        for (Cell empty : grid.emptyCells()) {
            List<Cell> path = cheapestPathTo(empty);
            Crossings before = crossings.copy();
            int cost = 0;
            StringBuilder sum = new StringBuilder();
            for (int i = 1; i < path.size(); i++) {
                int step = cost(path.get(i - 1), path.get(i));
                cost += step;
                sum.append(step < 0 ? " − 1" : i == 1 ? " 1" : " + 1");
                crossings.add(path.get(i - 1), path.get(i), 1);
            }
            stones[path.get(0).row()][path.get(0).column()]--;
            stones[empty.row()][empty.column()]++;
            moves += cost;
            steps.add(picture("The cheapest path to " + empty + " is "
                            + path.stream().map(Cell::toString).collect(joining(" → ")) + ", and costs" + sum
                            + (path.size() > 2 ? " = " + cost : "") + "." + crossings.changesSince(before)
                            + " That makes " + moves + " in all.")
                    .along(path));
        }
        steps.add(picture("Every cell holds one stone. The arrows add up to " + Words.count(moves, "move")
                + ", which is the optimum."));
        return steps;
    }

    /** Bellman-Ford with a queue, from all piles at once. */
    private List<Cell> cheapestPathTo(Cell target) {
        Queue<Cell> queue = new ArrayDeque<>(cells.stream()
                .filter(cell -> stones[cell.row()][cell.column()] > 1)
                .toList());
        Map<Cell, Integer> costs = new HashMap<>();
        Map<Cell, Cell> before = new HashMap<>();
        queue.forEach(pile -> costs.put(pile, 0));
        while (!queue.isEmpty()) {
            Cell cell = queue.remove();
            for (Cell next : cells) {
                int cost = requireNonNull(costs.get(cell)) + cost(cell, next);
                if (cell.distanceTo(next) == 1 && cost < costs.getOrDefault(next, Integer.MAX_VALUE)) {
                    costs.put(next, cost);
                    before.put(next, cell);
                    queue.add(next);
                }
            }
        }
        List<Cell> path = new ArrayList<>();
        for (Cell cell = target; cell != null; cell = before.get(cell)) {
            path.add(0, cell);
        }
        return path;
    }

    private int cost(Cell from, Cell to) {
        return crossings.between(from, to) < 0 ? -1 : 1;
    }

    private Step picture(String text) {
        return Step.of(text, Grid.of(stones), crossings.arrows());
    }
}
