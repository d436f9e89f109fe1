/** Cases and suites, and what can be wrong with the files that they come in. */
@NullMarked
package stones.testcases;

import org.jspecify.annotations.NullMarked;
