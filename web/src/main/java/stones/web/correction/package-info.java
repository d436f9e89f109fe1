/** Every change to a running assignment. Each can be previewed, shows whose grade it moves, and is logged. */
@NullMarked
package stones.web.correction;

import org.jspecify.annotations.NullMarked;
