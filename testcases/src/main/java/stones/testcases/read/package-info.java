/** Reads suites in every form that {@code docs/cases.md} lists. Each form has a reader of its own. */
@NullMarked
package stones.testcases.read;

import org.jspecify.annotations.NullMarked;
