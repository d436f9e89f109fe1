package stones.grader.batch;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import stones.grader.NoAnswer;
import stones.grader.Outcome;
import stones.testcases.Json;
import stones.testcases.Names;
import stones.testcases.Words;
import stones.testcases.write.TextTable;

/** Counts results by their verdict, in all and for each group. */
final class Summary {
    private static final List<String> STATUSES = Stream.<Enum<?>[]>of(Outcome.values(), NoAnswer.values())
            .flatMap(Arrays::stream)
            .map(Enum::name)
            .toList();

    private final Map<String, Long> verdicts = new TreeMap<>(Comparator.comparingInt(STATUSES::indexOf));
    private final Map<String, Summary> groups =
            new TreeMap<>(Names.NATURAL_ORDER.thenComparing(Comparator.naturalOrder()));

    /** The result also counts in the group of the first value, in that group's group of the second, and so on. */
    void add(Result result, List<String> values) {
        verdicts.merge(result.status(), 1L, Long::sum);
        if (!values.isEmpty()) {
            groups.computeIfAbsent(values.get(0), key -> new Summary()).add(result, values.subList(1, values.size()));
        }
    }

    static String sentence(long accepted, long total) {
        return accepted + " of " + total + " accepted" + (total == 0 ? "." : " (" + percent(accepted, total) + "%).");
    }

    /** To one decimal. Rounding never gives 0 or 100, so those mean none and all. */
    private static BigDecimal percent(long part, long whole) {
        long tenths = part == 0 ? 0 : Math.max(1, Math.round(1000.0 * part / whole));
        return BigDecimal.valueOf(part < whole ? Math.min(tenths, 999) : tenths, 1);
    }

    long accepted() {
        return verdicts.getOrDefault(Outcome.ACCEPTED.name(), 0L);
    }

    long total() {
        return verdicts.values().stream().mapToLong(Long::longValue).sum();
    }

    ObjectNode json() {
        ObjectNode json = Json.MAPPER
                .createObjectNode()
                .putPOJO("verdicts", verdicts)
                .put("percentAccepted", percent(accepted(), total()).doubleValue());
        groups.forEach((name, group) -> json.withObjectProperty("groups").set(name, group.json()));
        return json;
    }

    /** A row for each combination of the fields' values, and one for all. */
    void print(List<String> fields, Appendable out) throws IOException {
        List<String> headings = fields.isEmpty() ? List.of("") : fields;
        TextTable table = new TextTable(Stream.of(headings, List.of("answers"), verdicts.keySet(), List.of("accepted"))
                .flatMap(Collection::stream)
                .toArray());
        addGroups(List.of(), verdicts.keySet(), table);
        table.add(row(Collections.nCopies(headings.size(), "all"), verdicts.keySet()));
        table.print(out);
    }

    private void addGroups(List<String> outer, Set<String> columns, TextTable table) {
        groups.forEach((name, group) -> {
            List<String> names = new ArrayList<>(outer);
            names.add(name.isEmpty() ? "(none)" : Words.line(name, 60));
            if (group.groups.isEmpty()) {
                table.add(group.row(names, columns));
            }
            group.addGroups(names, columns, table);
        });
    }

    private Object[] row(List<String> names, Set<String> columns) {
        List<Object> row = new ArrayList<>(names);
        row.add(total());
        columns.forEach(status -> row.add(verdicts.getOrDefault(status, 0L)));
        row.add(percent(accepted(), total()) + "%");
        return row.toArray();
    }
}
