/** Taking students' answers, one at a time or all at once, and showing them again. */
@NullMarked
package stones.web.submission;

import org.jspecify.annotations.NullMarked;
