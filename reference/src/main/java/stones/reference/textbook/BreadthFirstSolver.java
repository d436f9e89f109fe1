package stones.reference.textbook;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;
import java.util.stream.Stream;
import stones.reference.Grid;
import stones.reference.GridTooLargeException;
import stones.reference.Size;
import stones.reference.Solver;

/** Searches the positions themselves, so it depends on nothing but the rules. */
public final class BreadthFirstSolver implements Solver {
    /** Twelve cells have 1,352,078 positions, and a position packs into a long at four bits a cell. */
    private static final int MAX_CELLS = 12;

    /** Moves can be taken back, so one search from the solved grid answers every grid of its size. */
    private final Map<Size, Search> searches = new HashMap<>();

    @Override
    public long optimum(Grid grid) {
        GridTooLargeException.check("Breadth-first search", grid.cells(), MAX_CELLS, "cells");
        return searches.computeIfAbsent(grid.size(), Search::new).distanceTo(pack(grid.toArray()));
    }

    /** Returns the positions that the search reaches until it meets this grid: those at no moves from the solved grid, at one, and so on. */
    public static List<List<Grid>> trace(Grid grid) {
        BreadthFirstSolver solver = new BreadthFirstSolver();
        long optimum = solver.optimum(grid);
        List<List<Grid>> layers =
                Stream.<List<Grid>>generate(ArrayList::new).limit(optimum + 1).toList();
        requireNonNull(solver.searches.get(grid.size()))
                .distances
                .forEach((position, distance) -> layers.get(distance).add(unpack(position, grid.size())));
        return layers;
    }

    private static Grid unpack(long position, Size size) {
        int[] stones = new int[(int) size.cells()];
        Arrays.setAll(stones, cell -> (int) (position / oneStoneOn(cell) % 16));
        return new Grid(size.rows(), size.columns(), stones);
    }

    private static long pack(int[] stones) {
        long position = 0;
        for (int cell = 0; cell < stones.length; cell++) {
            position += stones[cell] * oneStoneOn(cell);
        }
        return position;
    }

    private static long oneStoneOn(int cell) {
        return 1L << (4 * cell);
    }

    private static final class Search {
        private final int cells;
        private final int columns;
        private final Map<Long, Integer> distances = new HashMap<>();
        private final Queue<Long> frontier = new ArrayDeque<>();

        Search(Size size) {
            cells = (int) size.cells();
            columns = size.columns();
            int[] solved = new int[cells];
            Arrays.fill(solved, 1);
            reach(pack(solved), 0);
        }

        int distanceTo(long target) {
            while (!distances.containsKey(target)) {
                long position = frontier.remove();
                int distance = requireNonNull(distances.get(position)) + 1;
                for (int cell = 0; cell < cells; cell++) {
                    if ((cell + 1) % columns != 0) {
                        crossSide(position, cell, cell + 1, distance);
                    }
                    if (cell + columns < cells) {
                        crossSide(position, cell, cell + columns, distance);
                    }
                }
            }
            return distances.get(target);
        }

        private void crossSide(long position, int one, int other, int distance) {
            if ((position & (15 * oneStoneOn(one))) != 0) {
                reach(position - oneStoneOn(one) + oneStoneOn(other), distance);
            }
            if ((position & (15 * oneStoneOn(other))) != 0) {
                reach(position - oneStoneOn(other) + oneStoneOn(one), distance);
            }
        }

        private void reach(long position, int distance) {
            if (distances.putIfAbsent(position, distance) == null) {
                frontier.add(position);
            }
        }
    }
}
