/** Courses, their members and roles, and the audit log. */
@NullMarked
package stones.web.course;

import org.jspecify.annotations.NullMarked;
