package stones.reference.flow;

import static stones.reference.flow.Tiles.DIRECTIONS;
import static stones.reference.flow.Tiles.DOWN;
import static stones.reference.flow.Tiles.LEFT;
import static stones.reference.flow.Tiles.RIGHT;
import static stones.reference.flow.Tiles.UP;
import static stones.reference.flow.Tiles.opposite;

/**
 * Searches outward from the deficits for the cells that can send a stone to them, a whole tile at a time. If blocked
 * sides stop the search too early, all unseen cells are raised until one of those sides runs downhill, as in Dijkstra's
 * method.
 */
final class PathSearch {
    /** A few milliseconds of work. */
    private static final int VISITS_PER_CHECKPOINT = 50_000;

    /** The surpluses that are found last seldom get through, so one in so many may wait for a later round. */
    private static final int ONE_MAY_WAIT_IN = 10;

    private final TiledState state;
    private final Tiles tiles;
    private final Paths paths;
    private final Runnable checkpoint;
    private final long[] seen;

    /** The tiles that have an unseen cell beside one that was seen since their last visit. */
    private final TileQueue queue;

    /** The tiles in which the last visit left cells unseen. Every blocked side belongs to one of them. */
    private final TileQueue frontier;

    private int unseenSurpluses;

    PathSearch(TiledState state, Paths paths, Runnable checkpoint) {
        this.state = state;
        this.paths = paths;
        this.checkpoint = checkpoint;
        tiles = state.tiles;
        seen = new long[tiles.count];
        queue = new TileQueue(tiles.count);
        frontier = new TileQueue(tiles.count);
    }

    /** Fills the paths anew. At least one surplus then has a path. */
    void run() {
        paths.clear();
        queue.clear();
        frontier.clear();
        System.arraycopy(state.deficit, 0, seen, 0, tiles.count);
        for (int tile = 1; tile < tiles.count; tile++) {
            queue.addIfAny(tile, seen[tile]);
        }
        for (int tile = 1; tile < tiles.count; tile++) {
            if (seen[tile] != 0) {
                queueNeighbours(tile, seen[tile]);
            }
        }
        unseenSurpluses = state.surplusCells();
        int mayWait = unseenSurpluses / ONE_MAY_WAIT_IN;
        for (long visits = 1; unseenSurpluses > mayWait; visits++) {
            if (queue.isEmpty()) {
                raiseUnseen();
            }
            visit(queue.remove());
            if (visits % VISITS_PER_CHECKPOINT == 0) {
                checkpoint.run();
            }
        }
    }

    /** Spreads through the tile in layers. Each direction has the set of cells that reach the last layer by a step that way. */
    private void visit(int tile) {
        long unseen = unseen(tile);
        long right = tiles.facing(tile, RIGHT, seen);
        long left = tiles.facing(tile, LEFT, seen);
        long down = tiles.facing(tile, DOWN, seen);
        long up = tiles.facing(tile, UP, seen);
        while (true) {
            right &= state.open(tile, RIGHT) & unseen;
            left &= state.open(tile, LEFT) & unseen;
            down &= state.open(tile, DOWN) & unseen;
            up &= state.open(tile, UP) & unseen;
            long layer = right | left | down | up;
            if (layer == 0) {
                break;
            }
            paths.addSteps(tile, right, left, down, up);
            unseen ^= layer;
            right = tiles.facingWithin(RIGHT, layer);
            left = tiles.facingWithin(LEFT, layer);
            down = tiles.facingWithin(DOWN, layer);
            up = tiles.facingWithin(UP, layer);
        }
        frontier.addIfAny(tile, unseen);
        long found = unseen(tile) ^ unseen;
        if (found != 0) {
            seen[tile] |= found;
            unseenSurpluses -= Long.bitCount(found & state.surplus[tile]);
            paths.addVisit(tile, found);
            queueNeighbours(tile, found);
        }
    }

    private void queueNeighbours(int tile, long found) {
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            int next = tiles.nextTile(tile, direction);
            queue.addIfAny(next, tiles.facingAcross(opposite(direction), found) & unseen(next));
        }
    }

    private void raiseUnseen() {
        int least = Integer.MAX_VALUE;
        for (int i = frontier.size(); i > 0; i--) {
            int tile = frontier.remove();
            least = Math.min(least, leastSlack(tile));
            frontier.addIfAny(tile, unseen(tile));
        }
        while (!frontier.isEmpty()) {
            int tile = frontier.remove();
            for (int direction = 0; direction < DIRECTIONS; direction++) {
                long blocked = blocked(tile, direction);
                state.raise(tile, blocked, direction, least);
                queue.addIfAny(tile, blocked);
            }
        }
    }

    private int leastSlack(int tile) {
        int least = Integer.MAX_VALUE;
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            for (long rest = blocked(tile, direction); rest != 0; rest &= rest - 1) {
                least = Math.min(least, state.slack(Tiles.first(tile, rest), direction));
            }
        }
        return least;
    }

    /** Once the search has stopped, these are the cells that cannot step this way onto a seen one. */
    private long blocked(int tile, int direction) {
        return tiles.facing(tile, direction, seen) & unseen(tile);
    }

    private long unseen(int tile) {
        return tiles.cells[tile] & ~seen[tile];
    }
}
