/** The grader inside other judges. A host starts it once for every test, so it loads as little as it can. */
@NullMarked
package stones.grader.checker;

import org.jspecify.annotations.NullMarked;
