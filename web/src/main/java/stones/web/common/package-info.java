/** The few types that routes and services both use: who is calling, why a request is refused, and random secrets. */
@NullMarked
package stones.web.common;

import org.jspecify.annotations.NullMarked;
