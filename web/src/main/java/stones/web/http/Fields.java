package stones.web.http;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.TextNode;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.eclipse.jetty.util.UrlEncoded;
import org.jspecify.annotations.Nullable;
import stones.testcases.Json;
import stones.testcases.Names;
import stones.testcases.Words;
import stones.testcases.file.TextReader;
import stones.web.common.Refusal;
import stones.web.common.Secrets;

/** Named values from a query, a form or a JSON object, so that a page and its API twin read them alike. */
public final class Fields {
    private static final String WHOLE_OBJECT = "{}";

    private final Map<String, List<String>> values = new LinkedHashMap<>();

    /** Null unless these are the fields of a page's form. */
    private @Nullable Map<String, String> labels;

    /** A nested object's fields are named "outer.inner". A null is a blank, and a list of scalars is a repeated field. */
    public static Fields of(JsonNode object) {
        Fields fields = new Fields();
        object.properties().forEach(field -> fields.add(field.getKey(), field.getValue()));
        return fields;
    }

    /**
     * The same for an object that may have only the known fields, since a misspelt one would be dropped in silence. One that is
     * known as {@code name{}} is an object that stays whole, as JSON.
     */
    static Fields of(JsonNode object, String... known) {
        Fields fields = new Fields();
        object.properties().forEach(field -> {
            String name = field.getKey();
            boolean staysWhole = field.getValue().isObject() && List.of(known).contains(name + WHOLE_OBJECT);
            fields.add(name, staysWhole ? TextNode.valueOf(field.getValue().toString()) : field.getValue());
        });
        return fields.only(
                Stream.of(known).map(name -> name.replace(WHOLE_OBJECT, "")).toArray(String[]::new));
    }

    public static Fields ofUrlEncoded(String encoded, Charset charset) {
        Fields fields = new Fields();
        try {
            UrlEncoded.decodeTo(encoded, fields::add, charset, 50_000);
        } catch (RuntimeException e) {
            throw Refusal.malformed("The query or form is not encoded properly.");
        }
        return fields;
    }

    private void add(String name, JsonNode value) {
        if (value.isObject()) {
            value.properties().forEach(field -> add(name + "." + field.getKey(), field.getValue()));
        } else if (value.isArray() && value.path(0).isTextual()) {
            value.forEach(element -> add(name, element));
        } else {
            add(name, value.isNull() ? "" : value.isArray() ? value.toString() : value.asText());
        }
    }

    public void add(String name, String value) {
        values.computeIfAbsent(name, key -> new ArrayList<>()).add(value);
    }

    /** A field without a label is called by its name, with a capital letter. */
    public Fields asPageForm(Map<String, String> fieldLabels) {
        labels = fieldLabels;
        return this;
    }

    public boolean isPageForm() {
        return labels != null;
    }

    /** How a message starts that is about this field: with a form's own words for it, or with its name in the API. */
    public String label(String name) {
        return labels == null
                ? name
                : "The field \"" + labels.getOrDefault(name, Character.toUpperCase(name.charAt(0)) + name.substring(1))
                        + '"';
    }

    /** For a form on which a blank means "as before", where the API would leave the field out. */
    public void forgetIfBlank(String name) {
        if (text(name).isEmpty()) {
            values.remove(name);
        }
    }

    /** Without the fields that a form was shown with and that nobody edited. See {@link Page#editing}. */
    public Fields editsTo(Supplier<Map<String, String>> stored) {
        Fields edits = new Fields();
        edits.labels = labels;
        edits.values.putAll(values);
        edits.values.keySet().removeAll(FormEdits.unedited(this, stored));
        return edits;
    }

    /** With these values in place of the fields that are absent. */
    public Fields orElse(Map<String, String> usual) {
        Fields all = new Fields();
        all.labels = labels;
        usual.forEach(all::add);
        all.values.putAll(values);
        return all;
    }

    /** Equal for two forms that hold the same. */
    public String fingerprint() {
        return values.entrySet().stream()
                .map(field -> Secrets.hash(Json.text(field)))
                .collect(joining());
    }

    public boolean has(String name) {
        return values.containsKey(name);
    }

    public Set<String> names() {
        return Collections.unmodifiableSet(values.keySet());
    }

    public List<String> all(String name) {
        return values.getOrDefault(name, List.of());
    }

    /** The value as it was sent, or empty if there is none. */
    public String raw(String name) {
        return has(name) ? all(name).get(0) : "";
    }

    public String text(String name) {
        return raw(name).strip();
    }

    /** Empty if the field was not sent at all. */
    public Optional<String> ifSent(String name) {
        return has(name) ? Optional.of(text(name)) : Optional.empty();
    }

    /** Empty if the field is blank too. */
    public Optional<String> optional(String name) {
        return Optional.of(text(name)).filter(text -> !text.isEmpty());
    }

    /** One line of a name or a title. */
    public String line(String name, int most) {
        return line(name, raw(name), most);
    }

    /** A JSON list of names, or a form's text with one a line. Blank ones are left out. */
    public List<String> lines(String name, int mostCharacters, int mostLines) {
        List<String> lines = all(name).stream()
                .filter(value -> isPageForm() || !value.equals("[]"))
                .flatMap(String::lines)
                .map(each -> line(name, each, mostCharacters))
                .filter(each -> !each.isEmpty())
                .toList();
        if (lines.size() > mostLines) {
            throw Refusal.invalid(label(name) + " has more than " + mostLines + " entries.");
        }
        return lines;
    }

    private String line(String name, String value, int most) {
        String line = TextReader.clean(value).replaceAll("[\\s\\p{Cc}]+", " ").strip();
        if (line.length() > most) {
            throw Refusal.invalid(label(name) + " is longer than " + most + " characters.");
        }
        return line;
    }

    public String required(String name, int most) {
        if (line(name, most).isEmpty()) {
            throw Refusal.invalid(label(name) + " is missing.");
        }
        return line(name, most);
    }

    /** One or more, separated by spaces. */
    public List<String> words(String name) {
        return List.of(required(name, Integer.MAX_VALUE).split(" ", -1));
    }

    public String slug(String name) {
        if (!Names.isValid(text(name))) {
            throw Refusal.invalid(
                    label(name) + " must be " + Names.RULE + ", and " + Words.quote(text(name)) + " is not.");
        }
        return text(name);
    }

    public boolean flag(String name) {
        return switch (text(name).toLowerCase(Locale.ROOT)) {
            case "true", "on", "1" -> true;
            case "false", "0", "" -> false;
            default -> throw Refusal.invalid(label(name) + " is true or false, not " + Words.quote(text(name)) + ".");
        };
    }

    public boolean flag(String name, boolean ifAbsent) {
        return has(name) ? flag(name) : ifAbsent;
    }

    public Optional<Long> whole(String name, long least, long most) {
        return number(name, least, most, 0).map(BigDecimal::longValueExact);
    }

    public Optional<Integer> integer(String name, int least, int most) {
        return whole(name, least, most).map(Long::intValue);
    }

    public Optional<BigDecimal> number(String name, long least, long most, int decimals) {
        return optional(name).map(text -> {
            if (text.matches("-?\\d{0,19}\\.?\\d{1,19}([eE]-?\\d)?")) {
                BigDecimal value = new BigDecimal(text).stripTrailingZeros();
                boolean inRange = value.compareTo(BigDecimal.valueOf(least)) >= 0
                        && value.compareTo(BigDecimal.valueOf(most)) <= 0;
                if (inRange && value.scale() <= decimals) {
                    return value;
                }
            }
            String kind = decimals == 0 ? "a whole number" : "a number of up to " + decimals + " decimals";
            throw mustBe(name, kind + " from " + least + " to " + most);
        });
    }

    /** The constant whose name, in lower case, is the value. */
    public <E extends Enum<E>> Optional<E> choice(String name, Class<E> type) {
        List<E> choices = List.of(type.getEnumConstants());
        String ids = choices.stream().map(Enum::name).collect(joining(", ")).toLowerCase(Locale.ROOT);
        Optional<E> chosen = choices.stream()
                .filter(choice -> choice.name().equalsIgnoreCase(text(name)))
                .findFirst();
        return optional(name).map(text -> chosen.orElseThrow(() -> mustBe(name, "one of " + ids)));
    }

    private Refusal mustBe(String name, String rule) {
        return Refusal.invalid(label(name) + " must be " + rule + ", not " + Words.quote(text(name)) + ".");
    }

    private Fields only(String... known) {
        for (String name : values.keySet()) {
            if (!List.of(known).contains(name)) {
                throw Refusal.invalid("There is no field " + Words.quote(name) + ". The fields are "
                        + String.join(", ", known) + ".");
            }
        }
        return this;
    }
}
