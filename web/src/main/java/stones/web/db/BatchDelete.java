package stones.web.db;

import org.jdbi.v3.core.Handle;

/**
 * Deletes many rows a batch at a time, so that no transaction holds up the other writes for long. All four parts are SQL.
 *
 * @param key the columns that tell the table's rows apart
 * @param size about how many bytes a row holds
 * @param condition picks the rows, and has one parameter
 */
public record BatchDelete(String table, String key, String size, String condition) {
    private static final int ROWS = 500;
    private static final int BYTES = 4 << 20;

    /** Returns whether any row was left to delete. */
    public boolean deleteSome(Handle db, long parameter) {
        String sql = """
                delete from %1$s where (%2$s) in (
                    select %2$s from (
                        select %2$s, sum(bytes) over (rows unbounded preceding) - bytes as bytes_before
                        from (select %2$s, %3$s as bytes from %1$s where %4$s limit ?) batch) summed
                    where bytes_before < ?)""".formatted(table, key, size, condition);
        return db.execute(sql, parameter, ROWS, BYTES) > 0;
    }
}
