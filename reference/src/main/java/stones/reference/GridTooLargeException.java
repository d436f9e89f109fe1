package stones.reference;

/** Thrown when a solver would run for hours on a grid. The message names the limit. */
public final class GridTooLargeException extends RuntimeException {
    private GridTooLargeException(String message) {
        super(message);
    }

    public static void check(String method, int actual, int limit, String what) {
        if (actual > limit) {
            throw new GridTooLargeException(
                    method + " takes grids of up to " + limit + " " + what + ", and this one has " + actual + ".");
        }
    }
}
