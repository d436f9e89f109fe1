package stones.web.assignment.program;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import stones.grader.language.Language;
import stones.grader.program.ProgramRules;
import stones.grader.program.ProgramRulesReader;
import stones.testcases.Json;
import stones.web.http.Fields;

/** The form in which groups are edited. It stands for the API's {@code program} object, with fields such as {@code rows.0}. */
public final class GroupsForm {
    private static final List<String> OF_GROUP = List.of("name", "share", "seconds", "suite");
    private static final List<String> OF_GRIDS = List.of("family", "rows", "columns", "count", "emptyCells");

    private GroupsForm() {}

    public static Map<String, String> values(ProgramRules rules) {
        Map<String, String> values = new HashMap<>(Map.of("memory", String.valueOf(rules.memory())));
        for (int place = 0; place < rules.groups().size(); place++) {
            JsonNode group = Json.MAPPER.valueToTree(rules.groups().get(place));
            String suffix = "." + place;
            OF_GROUP.forEach(name -> values.put(name + suffix, plain(group.path(name))));
            OF_GRIDS.forEach(
                    name -> values.put(name + suffix, plain(group.path("grids").path(name))));
        }
        return values;
    }

    private static String plain(JsonNode value) {
        return value.isBigDecimal() ? value.decimalValue().toPlainString() : value.asText();
    }

    /** A group whose name is blank is left out, and so are the grids of one that has no family. */
    static String asJson(Fields form) {
        ObjectNode program = Json.MAPPER.createObjectNode().put("memory", form.text("memory"));
        ArrayNode groups = program.putArray("groups");
        for (int place = 0; place < ProgramRulesReader.MAX_GROUPS; place++) {
            String suffix = "." + place;
            if (form.optional("name" + suffix).isPresent()) {
                ObjectNode group = groups.addObject();
                OF_GROUP.forEach(name -> form.optional(name + suffix).ifPresent(value -> group.put(name, value)));
                if (form.optional("family" + suffix).isPresent()) {
                    ObjectNode grids = group.putObject("grids");
                    OF_GRIDS.forEach(name -> form.optional(name + suffix).ifPresent(value -> grids.put(name, value)));
                }
            }
        }
        Stream.of(Language.values())
                .map(Language::id)
                .filter(id -> form.flag("language." + id))
                .forEach(program.putArray("languages")::add);
        return program.toString();
    }
}
