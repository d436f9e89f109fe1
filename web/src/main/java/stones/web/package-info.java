/** The server, put together. */
@NullMarked
package stones.web;

import org.jspecify.annotations.NullMarked;
