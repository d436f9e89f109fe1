package stones.testcases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.testcases.generate.Family;

class ParallelTest {
    private static final List<Integer> ITEMS = IntStream.range(0, 50).boxed().toList();
    private static final long MID_SIZED = 10_000;

    private final Parallel helped = new Parallel(Progress.NONE, Parallel.Room.ALWAYS);
    private final Thread caller = Thread.currentThread();
    private final CompletableFuture<Thread> helper = new CompletableFuture<Thread>().orTimeout(30, TimeUnit.SECONDS);

    @BeforeEach
    void needsASecondCore() {
        assumeTrue(Runtime.getRuntime().availableProcessors() > 1);
    }

    /** Holds the caller up until a helper has begun, and says which of the two this is. */
    private boolean isHelperOnceOneWorks() {
        boolean isHelper = !Thread.currentThread().equals(caller);
        if (isHelper) {
            helper.complete(Thread.currentThread());
        }
        helper.join();
        return isHelper;
    }

    private static String moves(Grid grid, Runnable checkpoint) {
        StringBuilder moves = new StringBuilder();
        FlowSolver.solve(grid, checkpoint)
                .moves((row, column, toRow, toColumn) -> moves.append(List.of(row, column, toRow, toColumn)));
        return moves.toString();
    }

    @Test
    void helpersChangeNeitherTheOrderNorAnyMove() {
        List<Grid> grids = Family.SCATTER.grids(new Size(40, 40), 20, 1);
        List<String> withHelp = helped.map(grids, Grid::cells, (grid, checkpoint) -> {
            isHelperOnceOneWorks();
            return moves(grid, checkpoint);
        });
        assertThat(withHelp).isEqualTo(Parallel.alone().map(grids, Grid::cells, ParallelTest::moves));
    }

    @Test
    void progressIsToldOnlyOnTheCallersThread() {
        Set<Thread> told = ConcurrentHashMap.newKeySet();
        new Parallel((done, total) -> told.add(Thread.currentThread()), Parallel.Room.ALWAYS)
                .map(ITEMS, item -> MID_SIZED, (item, checkpoint) -> {
                    checkpoint.run();
                    return isHelperOnceOneWorks();
                });
        assertThat(told).isSubsetOf(Set.of(caller));
    }

    @Test
    void largeGridsAndWorkWithoutRoomStayWithTheCaller() {
        assertThat(helped.map(ITEMS, item -> 200_000, (item, checkpoint) -> Thread.currentThread()))
                .containsOnly(caller);
        assertThat(Parallel.alone().map(ITEMS, item -> MID_SIZED, (item, checkpoint) -> Thread.currentThread()))
                .containsOnly(caller);
    }

    @Test
    void aCallerThatIsStoppedStopsItsHelpers() throws InterruptedException {
        CompletableFuture<Boolean> stopped = new CompletableFuture<>();
        Set<Integer> begun = ConcurrentHashMap.newKeySet();
        List<Integer> many = IntStream.range(0, 5000).boxed().toList();
        assertThatThrownBy(() -> helped.map(many, item -> MID_SIZED, (item, checkpoint) -> {
                    begun.add(item);
                    if (isHelperOnceOneWorks()) {
                        return stopped.join();
                    }
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);
        stopped.complete(true);
        helper.join().join();
        assertThat(begun).hasSizeLessThanOrEqualTo(Runtime.getRuntime().availableProcessors());
    }

    @Test
    void aHelpersFailureReachesTheCallerAsItIs() {
        assertThatThrownBy(() -> helped.map(ITEMS, item -> MID_SIZED, (item, checkpoint) -> {
                    if (isHelperOnceOneWorks()) {
                        throw new BadInputException("from a helper");
                    }
                    return item;
                }))
                .isInstanceOf(BadInputException.class);
    }
}
