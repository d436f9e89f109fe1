package stones.web.store;

import static java.util.Objects.requireNonNull;

import java.lang.reflect.Constructor;
import java.lang.reflect.RecordComponent;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stones.reference.Grid;
import stones.testcases.Json;

/** Reads a row as one value, or as a record: {@code dueAt} from the column {@code due_at}, and a record within alike. */
final class Columns {
    private interface Part {
        @Nullable
        Object read(ResultSet row) throws SQLException;
    }

    private Columns() {}

    static Sql.RowReader<?> reader(Class<?> type, ResultSet sample) throws SQLException {
        Part whole = type.isRecord() ? record(type, sample) : value(type, 1);
        return row -> requireNonNull(whole.read(row));
    }

    private static Part record(Class<?> type, ResultSet sample) throws SQLException {
        RecordComponent[] components = type.getRecordComponents();
        List<Part> parts = new ArrayList<>();
        for (RecordComponent part : components) {
            String column = part.getName().replaceAll("[A-Z]", "_$0").toLowerCase(Locale.ROOT);
            parts.add(
                    part.getType().isRecord()
                            ? record(part.getType(), sample)
                            : value(part.getType(), sample.findColumn(column)));
        }
        Constructor<?> constructor = Arrays.stream(type.getDeclaredConstructors())
                .filter(each -> each.getParameterCount() == components.length)
                .findFirst()
                .orElseThrow();
        constructor.setAccessible(true);
        return row -> {
            @Nullable Object[] values = new Object[components.length];
            for (int i = 0; i < values.length; i++) {
                values[i] = parts.get(i).read(row);
            }
            try {
                return constructor.newInstance(values);
            } catch (ReflectiveOperationException e) {
                throw new SQLException("a row does not fit " + type, e);
            }
        };
    }

    private static Part value(Class<?> type, int column) {
        if (type.isEnum()) {
            Map<String, Object> constants = new HashMap<>();
            Arrays.stream(type.getEnumConstants())
                    .forEach(constant -> constants.put(((Enum<?>) constant).name(), constant));
            return row -> requireNonNull(constants.get(row.getString(column)));
        }
        return switch (type.getSimpleName()) {
            case "String" -> row -> row.getString(column);
            case "boolean" -> row -> row.getBoolean(column);
            case "int", "Integer" -> row -> row.getInt(column);
            case "long" -> row -> row.getLong(column);
            case "Long" -> row -> row.getObject(column) == null ? null : row.getLong(column);
            case "double" -> row -> row.getDouble(column);
            case "Instant" -> row -> Sql.instant(row, column);
            case "Grid" ->
                row -> {
                    String text = row.getString(column);
                    Sql.TooHeavy.unlessRoomFor(text.length());
                    return Json.parse(text, Grid.class);
                };
            default -> throw new IllegalArgumentException("no column is read as " + type);
        };
    }
}
