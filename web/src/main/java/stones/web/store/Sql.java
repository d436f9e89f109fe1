package stones.web.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.argument.ArgumentFactory;
import org.jdbi.v3.core.mapper.ColumnMapper;
import org.jdbi.v3.core.mapper.reflect.ConstructorMapper;
import org.jdbi.v3.core.result.ResultIterable;
import org.jdbi.v3.core.statement.PreparedBatch;
import org.jdbi.v3.core.statement.Query;
import org.jspecify.annotations.Nullable;
import stones.reference.Grid;
import stones.testcases.Json;

/** One transaction's statements. Values are always bound, and rows become records by their columns' names. */
public final class Sql {
    private final Handle handle;

    Sql(Handle handle) {
        this.handle = handle;
    }

    /** Times are milliseconds since 1970 and grids are JSON, which both databases store alike. */
    static Jdbi configure(Jdbi jdbi) {
        ColumnMapper<@Nullable Instant> instants = (row, column, context) -> {
            long millis = row.getLong(column);
            return row.wasNull() ? null : Instant.ofEpochMilli(millis);
        };
        ArgumentFactory arguments = (type, value, config) -> {
            if (value instanceof Instant instant) {
                return Optional.of(
                        (position, statement, context) -> statement.setLong(position, instant.toEpochMilli()));
            }
            return value instanceof Grid grid
                    ? Optional.of((position, statement, context) -> statement.setString(position, grid.toString()))
                    : Optional.empty();
        };
        return jdbi.registerArgument(arguments)
                .registerColumnMapper(Instant.class, instants)
                .registerColumnMapper(
                        Grid.class, (row, column, context) -> Json.parse(row.getString(column), Grid.class));
    }

    public <T> List<T> list(Class<T> type, String sql, @Nullable Object... values) {
        return rows(type, sql, values).list();
    }

    public <T> Optional<T> find(Class<T> type, String sql, @Nullable Object... values) {
        return rows(type, sql, values).findFirst();
    }

    /** For a query of so many rows that mapping them by name would be felt. */
    public <T> List<T> rows(RowReader<T> reader, String sql, @Nullable Object... values) {
        return handle.select(sql, values)
                .map((row, context) -> reader.read(row))
                .list();
    }

    @FunctionalInterface
    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    /** For a count, or an insert that returns its id. */
    public long number(String sql, @Nullable Object... values) {
        return rows(Long.class, sql, values).one();
    }

    public boolean exists(String sql, @Nullable Object... values) {
        return find(Long.class, sql + " limit 1", values).isPresent();
    }

    /** Returns the number of rows changed. */
    public int update(String sql, @Nullable Object... values) {
        return handle.execute(sql, values);
    }

    public void updateEach(String sql, Stream<List<?>> rows) {
        try (PreparedBatch batch = handle.prepareBatch(sql)) {
            rows.forEach(row -> batch.add(row.toArray()));
            if (batch.size() > 0) {
                batch.execute();
            }
        }
    }

    private <T> ResultIterable<T> rows(Class<T> type, String sql, @Nullable Object[] values) {
        Query query = handle.select(sql, values);
        return type.isRecord() ? query.map(ConstructorMapper.of(type)) : query.mapTo(type);
    }
}
