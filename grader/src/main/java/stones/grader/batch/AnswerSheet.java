package stones.grader.batch;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import stones.testcases.Json;
import stones.testcases.Limits;

/** All of a student's answers in one file: each under a line {@code [NAME]}, or as a JSON object by name. */
public final class AnswerSheet {
    private static final Pattern HEADING =
            Pattern.compile("(?im)^[ \\t]*+\\[([a-z0-9][a-z0-9_-]{0,63})(?: revision (\\d{1,9}))?]");

    /** One answer on the sheet. The revision is 0 if the heading names none. */
    public record Section(String name, int revision, String answer) {}

    private AnswerSheet() {}

    public static String heading(String name, int revision) {
        return "[" + name + " revision " + revision + "]";
    }

    /** Returns no sections if the text is not an answer sheet. */
    static List<Section> read(String text) {
        return text.stripLeading().startsWith("{") ? fromJson(text) : fromHeadings(text);
    }

    private static List<Section> fromHeadings(String text) {
        List<MatchResult> headings =
                HEADING.matcher(text).results().limit(2L * Limits.CASES).toList();
        if (headings.isEmpty() || !isBlank(text.substring(0, headings.get(0).start()))) {
            return List.of();
        }
        List<Section> sections = new ArrayList<>();
        for (int i = 0; i < headings.size(); i++) {
            MatchResult heading = headings.get(i);
            String answer = text.substring(
                    heading.end(), i + 1 < headings.size() ? headings.get(i + 1).start() : text.length());
            sections.add(new Section(
                    heading.group(1),
                    Integer.parseInt(requireNonNullElse(heading.group(2), "0")),
                    isBlank(answer) ? "" : answer.strip()));
        }
        return sections;
    }

    private static List<Section> fromJson(String text) {
        List<Section> sections = new ArrayList<>();
        try (JsonParser parser = Json.MAPPER.createParser(text)) {
            parser.nextToken();
            while (parser.nextToken() == JsonToken.FIELD_NAME && sections.size() < 2 * Limits.CASES) {
                String name = parser.currentName();
                JsonToken value = parser.nextToken();
                int start = (int) parser.currentTokenLocation().getCharOffset();
                parser.skipChildren();
                String answer = value.isStructStart()
                        ? text.substring(start, (int) parser.currentLocation().getCharOffset())
                        : parser.getText();
                sections.add(new Section(name, 0, value == JsonToken.VALUE_NULL ? "" : answer));
            }
            return parser.nextToken() == null ? sections : List.of();
        } catch (IOException e) {
            return List.of();
        }
    }

    private static boolean isBlank(String text) {
        return text.lines().allMatch(line -> line.isBlank() || line.strip().startsWith("#"));
    }
}
