package stones.grader.batch;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import stones.grader.Outcome;
import stones.testcases.Json;
import stones.testcases.Names;
import stones.testcases.Words;
import stones.testcases.write.TextTable;

/** Counts results by their verdict, in all and for each group. */
final class Summary {
    private static final List<String> STATUSES = Stream.<Enum<?>[]>of(Outcome.values(), Result.Failure.values())
            .flatMap(Arrays::stream)
            .map(Enum::name)
            .toList();

    private final Map<String, Long> verdicts = new TreeMap<>(Comparator.comparingInt(STATUSES::indexOf));
    private final Map<String, Summary> groups =
            new TreeMap<>(Names.NATURAL_ORDER.thenComparing(Comparator.naturalOrder()));

    void add(Result result) {
        verdicts.merge(result.status(), 1L, Long::sum);
    }

    Summary group(String name) {
        return groups.computeIfAbsent(name, key -> new Summary());
    }

    long accepted() {
        return verdicts.getOrDefault(Outcome.ACCEPTED.name(), 0L);
    }

    long total() {
        return verdicts.values().stream().mapToLong(Long::longValue).sum();
    }

    ObjectNode json() {
        ObjectNode json = Json.MAPPER.createObjectNode().putPOJO("verdicts", verdicts);
        groups.forEach((name, group) -> json.withObjectProperty("groups").set(name, group.json()));
        return json;
    }

    /** A row for each group, and one for all. */
    void print(String groupHeading, Appendable out) throws IOException {
        TextTable table = new TextTable(Stream.concat(Stream.of(groupHeading, "answers"), verdicts.keySet().stream())
                .toArray());
        groups.forEach((name, group) ->
                table.add(group.row(name.isEmpty() ? "(none)" : Words.line(name, 60), verdicts.keySet())));
        table.add(row("all", verdicts.keySet()));
        table.print(out);
    }

    private Object[] row(String name, Set<String> columns) {
        return Stream.concat(
                        Stream.of(name, total()), columns.stream().map(status -> verdicts.getOrDefault(status, 0L)))
                .toArray();
    }
}
