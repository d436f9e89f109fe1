package stones.web.store;

import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import stones.reference.Grid;

/**
 * One connection, as a transaction sees it. Values are always bound, and rows become records by their columns' names.
 * Times are milliseconds since 1970 and grids are JSON, which SQLite and PostgreSQL store alike.
 *
 * <p>This is plain JDBC with its statements kept, because a mapping library cost ten times what the queries do.
 */
public final class Sql {
    @FunctionalInterface
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    private record Shape(Class<?> type, String sql) {}

    private final Connection connection;

    // The SQL is all constant, so these stay small.
    private final Map<String, PreparedStatement> statements = new HashMap<>();
    private final Map<Shape, RowReader<?>> readers = new HashMap<>();

    Sql(String url) {
        try {
            connection = DriverManager.getConnection(url);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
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

    /** The connection stays inside a transaction, which costs nothing until its first query. */
    <T> T onSnapshot(Function<Sql, T> queries) {
        try {
            connection.setAutoCommit(false);
            try {
                return queries.apply(this);
            } finally {
                connection.rollback();
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    /** The connection leaves its transaction, which holds the write lock, so that commands can write too. */
    <T> T inTransaction(Function<Sql, T> work) {
        try {
            try {
                connection.setAutoCommit(false);
                T result = work.apply(this);
                connection.commit();
                return result;
            } catch (SQLException | RuntimeException | Error e) {
                connection.rollback();
                throw e;
            } finally {
                connection.setAutoCommit(true);
            }
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
    }

    void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new IllegalStateException(e);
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
            }
            statement.setObject(i + 1, value);
        }
        return statement;
    }

    /** The driver may have closed a statement that failed. */
    private IllegalStateException failure(String sql, SQLException e) {
        statements.remove(sql);
        return new IllegalStateException(sql, e);
    }
}
