package stones.web.http;

import java.util.List;

/** One option of a form's list. */
public record Choice(String value, String label) {
    public static final List<Choice> YES_OR_NO = List.of(new Choice("true", "Yes"), new Choice("false", "No"));

    public static Choice explained(String value, String meaning) {
        return new Choice(value, value + ": " + meaning);
    }

    public static List<Choice> of(List<String> values) {
        return values.stream().map(value -> new Choice(value, value)).toList();
    }
}
