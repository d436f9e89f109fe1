package stones.grader.program;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import stones.grader.language.Language;
import stones.grader.program.ProgramRules.Draw;
import stones.grader.program.ProgramRules.GroupRules;
import stones.testcases.BadInputException;
import stones.testcases.Json;
import stones.testcases.Names;
import stones.testcases.Words;
import stones.testcases.generate.Family;

/** Reads a {@code program} object that a person has written. Whatever is wrong gives a {@link BadInputException} that names the field. */
public final class ProgramRulesReader {
    public static final int MAX_GROUPS = 10;

    private static final int MAX_SECONDS = 120;
    private static final int MAX_COUNT = 1000;
    private static final BigDecimal WHOLE = BigDecimal.valueOf(100);

    private final JsonNode object;

    /** What a message calls this object. */
    private final String where;

    private ProgramRulesReader(JsonNode object, String where, String... fields) {
        this.object = object;
        this.where = where;
        if (!object.isObject()) {
            throw new BadInputException(StringUtils.capitalize(where) + " must be a JSON object, with the fields "
                    + String.join(", ", fields) + ".");
        }
        object.fieldNames().forEachRemaining(name -> {
            if (!List.of(fields).contains(name)) {
                throw new BadInputException("There is no field " + Words.quote(name) + " in " + where
                        + ". The fields are " + String.join(", ", fields) + ".");
            }
        });
    }

    /** The fields that the text leaves out stay as they are in the old rules. */
    public static ProgramRules read(String text, ProgramRules old) {
        try {
            return read(
                    Json.MAPPER
                            .reader()
                            .with(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                            .with(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                            .readTree(text),
                    old);
        } catch (JsonProcessingException e) {
            throw new BadInputException(
                    "The program object is not valid JSON: " + Words.line(e.getOriginalMessage(), 120) + ".");
        }
    }

    public static ProgramRules read(JsonNode json, ProgramRules old) {
        ProgramRulesReader program =
                new ProgramRulesReader(json, "the program object", "groups", "languages", "memory");
        return new ProgramRules(
                json.hasNonNull("groups") ? program.groups() : old.groups(),
                json.hasNonNull("languages") ? program.languages() : old.languages(),
                json.hasNonNull("memory") ? program.whole("memory", 128, 4096) : old.memory());
    }

    private List<GroupRules> groups() {
        List<GroupRules> groups = new ArrayList<>();
        for (JsonNode each : list("groups", MAX_GROUPS)) {
            GroupRules group = group(each, groups.size() + 1);
            if (groups.stream().anyMatch(other -> other.name().equals(group.name()))) {
                throw new BadInputException("Two groups are called " + group.name() + ". Give each its own name.");
            }
            groups.add(group);
        }
        BigDecimal sum = groups.stream().map(GroupRules::share).reduce(BigDecimal.ZERO, BigDecimal::add);
        if (sum.compareTo(WHOLE) != 0) {
            throw new BadInputException(
                    "The groups' shares must add up to 100, and they add up to " + sum.toPlainString() + ".");
        }
        return List.copyOf(groups);
    }

    private static GroupRules group(JsonNode json, int number) {
        String name = json.path("name").asText();
        ProgramRulesReader group = new ProgramRulesReader(
                json,
                Names.isValid(name) ? "the group " + name : "group " + number,
                "name",
                "share",
                "seconds",
                "suite",
                "grids");
        if (!Names.isValid(name)) {
            throw group.mustBe("name", Names.RULE);
        }
        String suite = json.path("suite").asText("").strip();
        if (suite.isEmpty() && !json.hasNonNull("grids")) {
            throw new BadInputException("The group " + name + " needs a suite, grids, or both.");
        }
        return new GroupRules(
                name,
                group.number("share", BigDecimal.ZERO, WHOLE, 2),
                group.number("seconds", new BigDecimal("0.1"), BigDecimal.valueOf(MAX_SECONDS), 2),
                suite.isEmpty() ? null : suite,
                json.hasNonNull("grids") ? draw(json.get("grids"), name) : null);
    }

    private static Draw draw(JsonNode json, String group) {
        ProgramRulesReader grids = new ProgramRulesReader(
                json, "the grids of " + group, "family", "rows", "columns", "count", "emptyCells");
        int rows = grids.whole("rows", 1, 1000);
        int columns = grids.whole("columns", 1, 1000);
        return new Draw(
                Family.named(json.path("family").asText()).id(),
                rows,
                columns,
                grids.whole("count", 1, MAX_COUNT),
                json.hasNonNull("emptyCells") ? grids.whole("emptyCells", 0, rows * columns - 1) : null);
    }

    private List<Language> languages() {
        return list("languages", 100)
                .valueStream()
                .map(name -> Language.named(name.asText())
                        .orElseThrow(() -> new BadInputException(
                                "There is no language " + Words.quote(name.asText()) + ". There are "
                                        + Language.extensions(List.of(Language.values()))
                                                .replace(".", "") + ".")))
                .distinct()
                .sorted()
                .toList();
    }

    private JsonNode list(String name, int most) {
        JsonNode list = object.path(name);
        if (!list.isArray() || list.isEmpty() || list.size() > most) {
            throw new BadInputException("The " + name + " must be a list of 1 to " + most + " entries.");
        }
        return list;
    }

    private int whole(String name, int least, int most) {
        return number(name, BigDecimal.valueOf(least), BigDecimal.valueOf(most), 0)
                .intValueExact();
    }

    /** A form sends its numbers as text. */
    private BigDecimal number(String name, BigDecimal least, BigDecimal most, int decimals) {
        String text = object.path(name).asText().strip();
        if (text.matches("\\d{0,9}\\.?\\d{1,9}")) {
            BigDecimal value =
                    new BigDecimal(new BigDecimal(text).stripTrailingZeros().toPlainString());
            if (value.compareTo(least) >= 0 && value.compareTo(most) <= 0 && value.scale() <= decimals) {
                return value;
            }
        }
        throw mustBe(
                name,
                (decimals == 0 ? "a whole number" : "a number of up to " + decimals + " decimals") + " from " + least
                        + " to " + most);
    }

    private BadInputException mustBe(String name, String rule) {
        String given = object.path(name).asText();
        return new BadInputException("In " + where + ", " + name + " must be " + rule
                + (given.isEmpty() ? ", and it is missing." : ", not " + Words.quote(given) + "."));
    }
}
