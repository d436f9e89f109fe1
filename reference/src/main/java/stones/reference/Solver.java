package stones.reference;

/** An exact method for the fewest moves that solve a grid. */
public interface Solver {
    /** Throws {@link GridTooLargeException} at once where the method would take too long. */
    long optimum(Grid grid);
}
