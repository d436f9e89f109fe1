/** The commands that need the server or its database. */
@NullMarked
package stones.web.cli;

import org.jspecify.annotations.NullMarked;
