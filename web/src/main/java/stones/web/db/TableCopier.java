package stones.web.db;

import static java.util.stream.Collectors.joining;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.UnableToExecuteStatementException;

/** Copies all rows from one database to another of the same version, whatever tables that version has. */
final class TableCopier {
    private static final int BATCH_ROWS = 500;
    private static final int BATCH_BYTES = 4 << 20;

    /** A row may hold an answer of 16 MiB, and the driver keeps the last rows while it fetches the next. */
    private static final int FETCHED_ROWS = 2;

    record Column(String name, String type) {}

    /** Each table comes after those that it refers to. */
    private final Map<String, List<Column>> tables = new LinkedHashMap<>();

    /** One side of a copy is always SQLite, which describes the tables for both. */
    TableCopier(Handle sqlite) {
        String sql = "select name from sqlite_schema where type = 'table' and name not like 'sqlite%' and name <> ?";
        sqlite.select(sql, Migrations.HISTORY).mapTo(String.class).list().forEach(table -> add(sqlite, table));
    }

    private void add(Handle sqlite, String table) {
        if (!tables.containsKey(table)) {
            String parents = "select \"table\" from pragma_foreign_key_list(?) where \"table\" <> ?";
            sqlite.select(parents, table, table).mapTo(String.class).list().forEach(parent -> add(sqlite, parent));
            String columns = "select name, lower(type) as type from pragma_table_info(?)";
            tables.put(table, sqlite.select(columns, table).mapTo(Column.class).list());
        }
    }

    /** Replaces what the target holds, and returns the number of rows in each table. */
    Map<String, Long> copy(Handle from, Handle to, DatabaseEngine target) {
        Map<String, Long> rows = new HashMap<>();
        tables.forEach((table, columns) -> {
            to.execute("delete from " + table);
            try {
                rows.put(table, copy(table, columns, from.getConnection(), to.getConnection()));
            } catch (SQLException e) {
                throw new UnableToExecuteStatementException("copying " + table, e, null);
            }
            // SQLite's counter follows the ids that are inserted, and PostgreSQL's does not.
            if (target instanceof Postgres && columns.contains(new Column("id", "integer"))) {
                to.execute("select setval(pg_get_serial_sequence('" + table + "', 'id'), max(id)) from " + table);
            }
        });
        return rows;
    }

    private static long copy(String table, List<Column> columns, Connection from, Connection to) throws SQLException {
        String names = columns.stream().map(Column::name).collect(joining(", "));
        String marks = String.join(", ", Collections.nCopies(columns.size(), "?"));
        try (PreparedStatement select = from.prepareStatement("select " + names + " from " + table);
                PreparedStatement insert =
                        to.prepareStatement("insert into " + table + " (" + names + ") values (" + marks + ")")) {
            select.setFetchSize(FETCHED_ROWS);
            long count = 0;
            try (ResultSet row = select.executeQuery()) {
                long held = 0;
                while (row.next()) {
                    for (int i = 1; i <= columns.size(); i++) {
                        Object value = row.getObject(i);
                        held += value instanceof byte[] bytes
                                ? bytes.length
                                : String.valueOf(value).length();
                        boolean flag = value != null && columns.get(i - 1).type.equals("boolean");
                        insert.setObject(i, flag ? row.getBoolean(i) : value);
                    }
                    insert.addBatch();
                    if (++count % BATCH_ROWS == 0 || held > BATCH_BYTES) {
                        insert.executeBatch();
                        held = 0;
                    }
                }
            }
            insert.executeBatch();
            return count;
        }
    }
}
