package stones.reference.flow;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static stones.reference.GridHelper.transposed;

import java.util.Arrays;
import java.util.Random;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.reference.Grid;

/** Bounds the solver's work by counting its checkpoints, of which each round has one. Time would vary by machine. */
class RoundsTest {
    private static final int CELLS = 30_000;

    /** Over all resolutions together. Flow in the wrong lane of a thin grid, or piles without detours, take over a thousand. */
    private static final int MOST_CHECKPOINTS = 800;

    @ParameterizedTest(name = "{0} rows")
    @ValueSource(ints = {2, 3, 5, 16})
    void thinGridsTakeFewRounds(int rows) {
        Random random = new Random(rows);
        int[] sorted = piles(CELLS, random);
        Arrays.sort(sorted);
        int[] ramp = new int[CELLS];
        Arrays.setAll(ramp, cell -> (cell + 1) * (cell + 1) / CELLS - cell * cell / CELLS);
        for (int[] stones : new int[][] {sorted, ramp, piles(3, random), piles(100, random), piles(CELLS, random)}) {
            Grid grid = new Grid(rows, CELLS / rows, stones);
            assertThat(checkpoints(grid)).isLessThan(MOST_CHECKPOINTS);
            assertThat(checkpoints(transposed(grid))).isLessThan(MOST_CHECKPOINTS);
        }
    }

    @ParameterizedTest(name = "{0} rows")
    @ValueSource(ints = {2, 3, 5, 10, 20, 30})
    void mutatingForTheMostRoundsFindsNoSlowGrid(int rows) {
        Random random = new Random(rows);
        int[] slowest = piles(100, random);
        int most = 0;
        for (int i = 0; i < 20; i++) {
            int[] stones = mutated(slowest, random);
            int checkpoints = checkpoints(new Grid(rows, CELLS / rows, stones));
            if (checkpoints > most) {
                most = checkpoints;
                slowest = stones;
            }
        }
        assertThat(most).isLessThan(MOST_CHECKPOINTS);
    }

    @ParameterizedTest(name = "{0} rows")
    @ValueSource(ints = {3, 150})
    void stonesThatStayCloseTakeFewRounds(int rows) {
        Random random = new Random(rows);
        int[] stones = new int[CELLS];
        for (int cell = 0; cell < CELLS; cell += 2) {
            stones[cell] = random.nextInt(3);
            stones[cell + 1] = 2 - stones[cell];
        }
        Grid grid = new Grid(rows, CELLS / rows, stones);
        assertThat(checkpoints(grid)).isLessThan(15);
        assertThat(checkpoints(transposed(grid))).isLessThan(15);
    }

    @Test
    void aCheckpointThatThrowsStopsTheSolve() {
        Grid grid = new Grid(3, CELLS / 3, piles(100, new Random(1)));
        Runnable cancel = () -> {
            throw new CancellationException();
        };
        assertThatThrownBy(() -> FlowSolver.solve(grid, cancel)).isInstanceOf(CancellationException.class);
    }

    private static int checkpoints(Grid grid) {
        AtomicInteger count = new AtomicInteger();
        FlowSolver.solve(grid, count::incrementAndGet);
        return count.get();
    }

    /** The count must divide the number of cells. */
    private static int[] piles(int count, Random random) {
        int[] stones = new int[CELLS];
        random.ints(count, 0, CELLS).forEach(cell -> stones[cell] += CELLS / count);
        return stones;
    }

    /** Sorts a random range of cells, or gathers its stones in one pile, or scatters them. */
    private static int[] mutated(int[] original, Random random) {
        int[] stones = original.clone();
        int from = random.nextInt(CELLS);
        int to = random.nextInt(from, CELLS) + 1;
        int kind = random.nextInt(3);
        if (kind == 0) {
            Arrays.sort(stones, from, to);
            return stones;
        }
        int total = Arrays.stream(stones, from, to).sum();
        Arrays.fill(stones, from, to, 0);
        if (kind == 1) {
            stones[random.nextInt(from, to)] = total;
        } else {
            random.ints(total, from, to).forEach(cell -> stones[cell]++);
        }
        return stones;
    }
}
