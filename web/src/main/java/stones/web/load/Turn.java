package stones.web.load;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One request's place in a lane, and the temporary files that it holds. A request starts light. Code that is about to
 * load or solve something says how large it is, and the request moves to a heavier lane if it must, and stays there
 * until its reply is made. A thread that serves no request is never held up.
 */
public final class Turn implements AutoCloseable {
    private static final ThreadLocal<@Nullable Turn> CURRENT = new ThreadLocal<>();

    private final List<Spool> spools = new ArrayList<>();
    private Consumer<Lane> toll = next -> {};
    private Lane lane = Lane.LIGHT;

    /** Makes this the turn of the calling thread, until it is closed. */
    public Turn begin() {
        CURRENT.set(this);
        return this;
    }

    /** The toll is asked before each move to a heavier lane, and may throw. */
    public void charge(Consumer<Lane> newToll) {
        toll = newToll;
    }

    public boolean isHeavy() {
        return lane != Lane.LIGHT;
    }

    public static boolean covers(long size) {
        Turn turn = CURRENT.get();
        return turn == null || size <= turn.lane.maxSize;
    }

    /** Waits for room for work of this size. Throws {@link BusyException} if none comes. */
    public static void require(long size) {
        Turn turn = CURRENT.get();
        if (turn != null && size > turn.lane.maxSize) {
            Lane next = Lane.of(size);
            turn.toll.accept(next);
            // Left first, so that those who wait for a large place do not fill the medium ones.
            turn.lane.leave();
            turn.lane = Lane.LIGHT;
            next.enter();
            turn.lane = next;
        }
    }

    /** For work that takes time, and little memory. */
    public static void requireHeavy() {
        require(Lane.MEDIUM.maxSize);
    }

    /** A cell takes about two bytes as text. */
    public static void requireCells(long cells) {
        require(2 * cells);
    }

    /** A spool that lasts as long as the present turn. */
    public static Spool spool() {
        Spool spool = new Spool();
        requireNonNull(CURRENT.get()).spools.add(spool);
        return spool;
    }

    /** Moves the present turn's place and files to a new one, for work that outlives its request. */
    public static Turn handOver() {
        Turn present = requireNonNull(CURRENT.get());
        Turn next = new Turn();
        next.lane = present.lane;
        next.spools.addAll(present.spools);
        present.lane = Lane.LIGHT;
        present.spools.clear();
        return next;
    }

    @Override
    public void close() {
        if (equals(CURRENT.get())) {
            CURRENT.remove();
        }
        lane.leave();
        lane = Lane.LIGHT;
        spools.forEach(Spool::discard);
    }
}
