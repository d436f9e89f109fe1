package stones.web.grading;

/** A case of an assignment, without its grids. Once voided, it may still count for those whose score it raises. */
public record AssignmentCase(long id, String name, String label, boolean voided, boolean countsIfItHelps) {}
