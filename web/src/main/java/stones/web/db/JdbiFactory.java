package stones.web.db;

import java.lang.reflect.Type;
import java.sql.Types;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import javax.sql.DataSource;
import org.jdbi.v3.core.Jdbi;
import org.jdbi.v3.core.argument.Argument;
import org.jdbi.v3.core.argument.ArgumentFactory;
import org.jdbi.v3.core.argument.ObjectArgument;
import org.jdbi.v3.core.generic.GenericType;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.mapper.RowMapperFactory;
import org.jdbi.v3.core.statement.ColonPrefixSqlParser;
import org.jdbi.v3.core.statement.SqlParser;
import org.jdbi.v3.core.statement.StatementExceptions;
import org.jdbi.v3.core.statement.TemplateEngine;
import stones.reference.Grid;
import stones.testcases.Json;

/**
 * Tells Jdbi how our types are stored. Times are milliseconds since 1970, grids are JSON and a list of names has one a
 * line, which SQLite and PostgreSQL store alike. A row becomes a record by its columns' names.
 */
final class JdbiFactory {
    /** It keeps what it has parsed, so all pools share one. */
    private static final SqlParser PARSER = new ColonPrefixSqlParser();

    private JdbiFactory() {}

    static Jdbi create(DataSource source) {
        Jdbi jdbi = Jdbi.create(source).setSqlParser(PARSER);
        // Jdbi would render each statement anew. The few that use bindList ask for a template engine themselves.
        jdbi.setTemplateEngine(TemplateEngine.NOP);
        jdbi.getConfig().setEagerCopies(false);
        // An exception is logged, so it must not quote the values, which are users' text.
        jdbi.getConfig(StatementExceptions.class).setMessageRendering(StatementExceptions.MessageRendering.NONE);
        GenericType<List<String>> names = new GenericType<>() {};
        // Jdbi asks its factories in turn for every argument, so the first that it asks has the usual types.
        Map<Type, Function<Object, Argument>> arguments = Map.of(
                Long.class,
                storing(Types.BIGINT, (Long number) -> number),
                long.class,
                storing(Types.BIGINT, (Long number) -> number),
                Instant.class,
                storing(Types.BIGINT, Instant::toEpochMilli),
                Grid.class,
                storing(Types.VARCHAR, Grid::toString),
                String.class,
                storing(Types.VARCHAR, JdbiFactory::storable),
                names.getType(),
                storing(Types.VARCHAR, (List<String> list) -> String.join("\n", list)));
        Function<Object, Argument> byName = storing(Types.VARCHAR, (Enum<?> constant) -> constant.name());
        jdbi.registerArgument((ArgumentFactory.Preparable) (type, config) ->
                Optional.ofNullable(type instanceof Class<?> known && known.isEnum() ? byName : arguments.get(type)));
        jdbi.registerColumnMapper(Instant.class, (row, column, context) -> {
            long millis = row.getLong(column);
            return row.wasNull() ? null : Instant.ofEpochMilli(millis);
        });
        jdbi.registerColumnMapper(Grid.class, (row, column, context) -> Json.parse(row.getString(column), Grid.class));
        jdbi.registerColumnMapper(
                names, (row, column, context) -> row.getString(column).lines().toList());
        Map<Class<?>, RowMapper<?>> mappers = new ConcurrentHashMap<>();
        RowMapperFactory records = (type, config) -> type instanceof Class<?> known && known.isRecord()
                ? Optional.of(mappers.computeIfAbsent(known, RecordMapper::new))
                : Optional.empty();
        return jdbi.registerRowMapper(records);
    }

    /** PostgreSQL cannot store a NUL. */
    static String storable(String text) {
        return text.replace('\0', '\ufffd');
    }

    @SuppressWarnings("unchecked")
    private static <T> Function<Object, Argument> storing(int sqlType, Function<T, Object> convert) {
        return value -> ObjectArgument.of(value == null ? null : convert.apply((T) value), sqlType);
    }
}
