/** The connection to the database and its migrations. Each feature keeps its own SQL. */
@NullMarked
package stones.web.store;

import org.jspecify.annotations.NullMarked;
