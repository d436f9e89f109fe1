/** A linked course's own page: how its grades stand, and its roster from the member list. */
@NullMarked
package stones.web.lti.course;

import org.jspecify.annotations.NullMarked;
