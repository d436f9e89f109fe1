/** Which LMS course is which of ours, and which LMS user is which account. */
@NullMarked
package stones.web.lti.link;

import org.jspecify.annotations.NullMarked;
