/** Sending grades to an LMS's gradebook. */
@NullMarked
package stones.web.lti.grades;

import org.jspecify.annotations.NullMarked;
