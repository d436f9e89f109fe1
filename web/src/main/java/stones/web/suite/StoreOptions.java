package stones.web.suite;

/**
 * How a report's cases are to be stored as a suite.
 *
 * @param fix whether to take the solver's values and leave out invalid grids, where the report has problems
 * @param strengthen whether to add the grids that the report suggests
 * @param replace whether the cases take the place of those of a suite that has this name
 */
record StoreOptions(String name, boolean practice, boolean fix, boolean strengthen, boolean replace) {}
