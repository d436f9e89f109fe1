package stones.grader.replay;

/** The rules that a move can break, in the order in which they are checked. */
public enum Reason {
    OFF_GRID,
    NOT_ADJACENT,
    EMPTY_CELL
}
