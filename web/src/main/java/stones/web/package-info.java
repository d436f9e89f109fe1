/** The server: {@code Application} wires the features together. */
@NullMarked
package stones.web;

import org.jspecify.annotations.NullMarked;
