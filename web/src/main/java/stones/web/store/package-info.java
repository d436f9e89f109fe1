/** The connections to the database, its migrations and its backups. Each feature keeps its own SQL. */
@NullMarked
package stones.web.store;

import org.jspecify.annotations.NullMarked;
