/** The connections to the database, its migrations and its backups. Each feature keeps its own SQL, in its stores. */
@NullMarked
package stones.web.db;

import org.jspecify.annotations.NullMarked;
