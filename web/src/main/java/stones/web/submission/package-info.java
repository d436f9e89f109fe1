/** Students' work: taking submissions, turning them into a grade, and deciding what a student may see of both. */
@NullMarked
package stones.web.submission;

import org.jspecify.annotations.NullMarked;
