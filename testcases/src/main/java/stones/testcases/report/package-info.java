/** What an instructor is told about a suite: its optima, its problems and its strength. */
@NullMarked
package stones.testcases.report;

import org.jspecify.annotations.NullMarked;
