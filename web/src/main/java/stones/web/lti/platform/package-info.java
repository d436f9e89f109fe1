/** LTI platforms: their registration, our keys, and calls to their services. */
@NullMarked
package stones.web.lti.platform;

import org.jspecify.annotations.NullMarked;
