package stones.web.assignment;

import stones.reference.Grid;

/** One grid of a case. It is stored with its optimum, and never changes. */
public record Revision(long id, long caseId, int number, Grid grid, long optimum) {}
