package stones.web.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.reference.Grid;
import stones.web.load.Turn;

/**
 * One connection, as a transaction sees it. Values are always bound, and rows become records by their columns' names.
 * Times are milliseconds since 1970 and grids are JSON, which SQLite and PostgreSQL store alike.
 *
 * <p>This is plain JDBC with its statements kept, because the queries are so short that any further layer would outweigh them.
 */
public final class Sql {
    @FunctionalInterface
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private record Shape(Class<?> type, String sql) {}

    /** Ends a read that is about to load more than its request has room for. */
    static final class TooHeavy extends RuntimeException {
        final long size;

        private TooHeavy(long size) {
            super(null, null, false, false);
            this.size = size;
        }

        static void unlessRoomFor(long size) {
            if (!Turn.covers(size)) {
                throw new TooHeavy(size);
            }
        }
    }

    final Location location;
    final Connection connection;

    // The SQL is all constant, so these stay small.
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private final Map<Shape, RowReader<?>> readers = new HashMap<>();

    Sql(Location location) {
        this.location = location;
        try {
            connection = location.connect();
        } catch (SQLException e) {
            throw new OutageException(e);
        }
    }

    /** Says how many bytes of text the next query will load, so that the read can first wait for room. One grid weighs itself. */
    public void weigh(long size) {
        TooHeavy.unlessRoomFor(size);
    }

    public <T> List<T> list(Class<T> type, String sql, @Nullable Object... values) {
        Shape shape = new Shape(type, sql);
        return rows(
                row -> {
                    RowReader<?> reader = readers.get(shape);
                    if (reader == null) {
                        reader = Columns.reader(type, row);
                        readers.put(shape, reader);
                    }
                    return type.cast(reader.read(row));
                },
                sql,
                values);
    }

    /** For a query that gives one row at most. */
    public <T> Optional<T> find(Class<T> type, String sql, @Nullable Object... values) {
        List<T> found = list(type, sql, values);
        return found.isEmpty() ? Optional.empty() : Optional.of(found.get(0));
    }

    public <T> List<T> rows(RowReader<T> reader, String sql, @Nullable Object... values) {
        try (ResultSet row = bound(sql, values).executeQuery()) {
            List<T> rows = new ArrayList<>();
            while (row.next()) {
                rows.add(reader.read(row));
            }
            return rows;
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    /** For a count, or an insert that returns its id. */
    public long number(String sql, @Nullable Object... values) {
        return rows(row -> row.getLong(1), sql, values).get(0);
    }

    public boolean exists(String sql, @Nullable Object... values) {
        return !rows(row -> true, sql + " limit 1", values).isEmpty();
    }

    /** Returns the number of rows changed. */
    public int update(String sql, @Nullable Object... values) {
        try {
            return bound(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    public static @Nullable Instant instant(ResultSet row, int column) throws SQLException {
        long millis = row.getLong(column);
        return row.wasNull() ? null : Instant.ofEpochMilli(millis);
    }

    void execute(String sql) {
        try {
            bound(sql, new Object[0]).execute();
        } catch (SQLException e) {
            throw failure(sql, e);
        }
    }

    boolean isClosed() {
        try {
            return !connection.isValid(1);
        } catch (SQLException e) {
            return true;
        }
    }

    void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            // It is broken already.
        }
    }

    private PreparedStatement bound(String sql, @Nullable Object[] values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) {
            Object value = values[i];
            if (value instanceof Instant time) {
                value = time.toEpochMilli();
            } else if (value instanceof Enum<?> constant) {
                value = constant.name();
            } else if (value instanceof Grid) {
                value = value.toString();
            } else if (value instanceof String text) {
                // PostgreSQL cannot store a NUL.
                value = text.replace('\0', '\ufffd');
            }
            statement.setObject(i + 1, value);
        }
        return statement;
    }

    /** The driver may have closed a statement that failed. */
    RuntimeException failure(String sql, SQLException e) {
        statements.remove(sql);
        return location.isOutage(e) ? new OutageException(e) : new IllegalStateException(sql, e);
    }
}
