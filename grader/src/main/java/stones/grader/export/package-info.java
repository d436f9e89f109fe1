/** Packages for other judges. Their scripts and programs are templates in {@code stones/export}. */
@NullMarked
package stones.grader.export;

import org.jspecify.annotations.NullMarked;
