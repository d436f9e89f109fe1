/** Courses, their people and roles, rosters, and the audit log. */
@NullMarked
package stones.web.course;

import org.jspecify.annotations.NullMarked;
