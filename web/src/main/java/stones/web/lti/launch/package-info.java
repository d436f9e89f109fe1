/** Letting people in from an LMS: the launch, linking a course on the first one, and Deep Linking. */
@NullMarked
package stones.web.lti.launch;

import org.jspecify.annotations.NullMarked;
