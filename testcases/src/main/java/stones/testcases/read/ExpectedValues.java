package stones.testcases.read;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds each grid's expected value in free text. When in doubt, it gives the grid no value. */
final class ExpectedValues {
    private static final int SEARCH_DISTANCE = 2000;
    private static final String NUMBER = "[\"']?(-?\\d++(?:\\.\\d++)?)(?!,\\d{3}\\b)[lL]?[\"']?";
    private static final String ENDS =
            "(?=[ \\t]*+(?:$|[\\n),;}\\]#|`*]|\\.(?!\\d)|//|moves?\\b|\\(|Explanation|Input|Example))";

    /** The first of a column of numbers need not belong to the grid above it. */
    private static final String ALONE = "(?![ \\t]*+\\n[ \\t]*+\\d++[ \\t]*+(?:\\n|$))";

    /** What may stand between an assert's comma and the grid: calls and a type. */
    private static final String CALLS = "\\s*+(?:[\\w .:<>&!=$\\[\\]()]|->)*+\\s*+$";

    private static final Pattern NEGATED = pattern(
            "(?:\\bnot\\b|not_?eq|not_?same|_(?:ne|[lg][te])\\b|false|greater|less)[^\\n;]*+$|\\b(?:len|sum|size|count)\\($");
    private static final Pattern ASSERTED_BEFORE =
            pattern("(?:(?:equals?|_eq!?|assertsame)[ (]\\s*+\\(?\\s*+(?:t\\s*+,\\s*+|\"[^\"]*+\"\\s*+,\\s*+)?" + NUMBER
                    + "\\s*+,|(?:assert|require|check)\\w*+[ (]++" + NUMBER + "\\s*+==++)" + CALLS);
    private static final Pattern COMPARED_AFTER =
            pattern("^[\\s)\"'`]*+(?:=>|=++|-++>|\u2192|:|\\.?(?:toBe|to\\.?(?:strict)?equal|isEqualTo"
                    + "|,\\s*+(?:(?:is\\.)?equalTo|is)|to eq|should ?be|should\\(\\)\\.be)\\s*+\\(?)\\s*+" + NUMBER
                    + ENDS);
    private static final Pattern LISTED_AFTER = pattern(
            "^(?:[ )\"'`]*+[,;|\\t]\\s*+|[\"']? ++)" + NUMBER
                    + "(?:\\s*+,\\s*+(?:id=)?[\"'][^\"'\\n]*+[\"'])?(?:\\s*+,?\\s*+[)}\\]](?![ )]*+[=!<>])|[ \\t|;]*+(?:\\n|$))");
    private static final Pattern ARGUMENT_OF = pattern("(\\w++)\\s*+\\(\\s*+(?:[\\w :<>&!=]|\\[\\d*+])*+$");
    private static final Pattern TEST_HELPER =
            pattern(".*(?:check|test|assert|expect|verify|case|param|argument).*|of|run|row");
    /**
     * Matches a label such as "Output:". It excludes a wrong program's output, a sum that starts at 0, and a table's
     * header.
     */
    private static final String LABEL = "(?<!your |wrong |actual )(?<![a-z0-9_])(?!(?:ans|result) ?= ?0)"
            + "(expected(?:[ _]?(?:output|result|answer|moves))?|want|output|answer|ans|result|"
            + FieldNames.FOREIGN_OUTPUT + ")(?: #?\\d++(?=[:\\n]))?"
            + "[\"'*]*+(?:\\s*+:?[:=]|[ \\t]*+(?=\\n[^\\n,;\\t|]*+(?:\\n|$)))(?:</\\w++>)?[\\s*`]*+";

    private static final Pattern LABELLED =
            pattern("(?:" + LABEL + "|(?:#|//)[ \\t]*+(?:=>|->|expect(?:s|ed)?|returns|should (?:be|return))[ \\t]*+)"
                    + NUMBER + ENDS + ALONE);
    private static final Pattern NEXT_RECORD = pattern("}\\s*+,\\s*+\\{");

    /** A number between a blank line and the next grid may be that grid's. */
    private static final Pattern NEXT_LINE = pattern(
            "^[ \\t);]*+\\n(?![ \\t]*+\\n\\s*+\\d++[ \\t]*+\\n\\x00)\\s*+" + NUMBER + ALONE + "[ \\t]*+(?:\\n|$)");

    private static final Pattern LINE_ABOVE = pattern("(?:^|\\n)[ \\t]*+\\d++[ \\t]*+\\n\\s*+[^\\n]*+$");
    private static final Pattern ASSIGNED = pattern(
            "\\b(\\w++)(?:\\[\\d*+]){0,2}\\s*+:?=\\s*+(?:(?:\\{|dict\\()\\s*+[\"']?\\w++[\"']?\\s*+[:=]\\s*+)?[\\w.:<>&!\\[\\]]*+$");
    private static final Pattern RESULT = pattern("\\b(\\w++) *+:?= *+[\\w .()]*+$");

    /** A number that follows a grid on its line, or that ends a statement under a label which is not that of a size or an id. */
    private static final Pattern POSSIBLE_VALUE = pattern(
            "[\\]}]{2}[\"')]*+[ ,;\\t|]++\\d|(?<!\\b(?:rows|cols|columns|width|height|size|id|seed|points|index|name|label|[nmrc])[\"']?\\s?=?)[:=>]\\s*+\"?\\d++\"?[ \\t]*+(?:$|[\\n;}]|,\\s*+\")");

    private final String text;
    private final List<BracketedGrids.Span> spans;

    /** Some files put each value above its grid. Then what follows a grid belongs to the next one. */
    private final boolean labelsComeFirst;

    private final boolean numbersComeFirst;

    ExpectedValues(String text, List<BracketedGrids.Span> spans) {
        this.text = text;
        this.spans = spans;
        String head = before(0, SEARCH_DISTANCE);
        String tail = after(spans.size() - 1);
        labelsComeFirst = !labelled(head).isEmpty() && labelled(tail).isEmpty();
        numbersComeFirst =
                LINE_ABOVE.matcher(head).find() && !NEXT_LINE.matcher(tail).find();
    }

    static boolean seemPresent(String text, int grids) {
        return POSSIBLE_VALUE.matcher(text).results().limit(grids).count() == grids;
    }

    /** Returns the grid's expected value, or an empty string if none is certain. */
    String of(int grid) {
        String before = before(grid, 200);
        String after = after(grid);
        if (NEGATED.matcher(before).find()) {
            return "";
        }
        String value = asserted(before, after);
        if (value.isEmpty()) {
            value = labelledInRecord(before(grid, SEARCH_DISTANCE), after);
        }
        if (value.isEmpty() && !numbersComeFirst) {
            value = number(NEXT_LINE, after);
        }
        return value.isEmpty() ? throughVariable(before, after) : value;
    }

    /** In a list of records, a label counts only for the grid in its own record. */
    private String labelledInRecord(String before, String after) {
        String[] earlier = NEXT_RECORD.split(before, -1);
        String head = earlier[earlier.length - 1];
        String value = labelled(labelsComeFirst ? head : NEXT_RECORD.split(after, 2)[0]);
        return value.isEmpty() && earlier.length > 1 ? labelled(head) : value;
    }

    private static String asserted(String before, String after) {
        String value = number(ASSERTED_BEFORE, before);
        if (value.isEmpty()) {
            value = number(COMPARED_AFTER, after);
        }
        if (value.isEmpty()) {
            // In solve(grid, 3) the number is an argument.
            Matcher call = ARGUMENT_OF.matcher(before);
            boolean argument = !after.stripLeading().startsWith(")")
                    && call.find()
                    && !TEST_HELPER.matcher(call.group(1)).matches();
            value = argument ? "" : number(LISTED_AFTER, after);
        }
        return value;
    }

    /** Follows {@code grid = [[...]]} to an assert on {@code solve(grid)}, or on the variable that holds its result. */
    private static String throughVariable(String before, String after) {
        Matcher assigned = ASSIGNED.matcher(before);
        if (!assigned.find()) {
            return "";
        }
        Matcher call = Pattern.compile("\\((?:\\*{0,2}|\\w++=)" + assigned.group(1) + "\\)")
                .matcher(after);
        if (!call.find()) {
            return "";
        }
        int use = call.start();
        String beforeUse = after.substring(Math.max(0, use - 200), use + 1);
        String afterUse = after.substring(after.indexOf(')', use));
        Matcher result = RESULT.matcher(beforeUse);
        if (result.find() && !NEGATED.matcher(beforeUse).find()) {
            Matcher next =
                    Pattern.compile("\\b" + result.group(1) + "\\b(?! *+=[^=])").matcher(afterUse);
            if (next.find()) {
                beforeUse = afterUse.substring(Math.max(0, next.start() - 200), next.start());
                afterUse = afterUse.substring(next.end());
            }
        }
        return NEGATED.matcher(beforeUse).find() ? "" : asserted(beforeUse, afterUse);
    }

    /** Text pasted from a failed test has both an "Output" and an "Expected". The latter is the expected value. */
    private static String labelled(String text) {
        Set<String> expected = new HashSet<>();
        Set<String> all = new HashSet<>();
        for (Matcher label = LABELLED.matcher(text); label.find(); ) {
            all.add(label.group(2));
            if (label.group().regionMatches(true, 0, "expected", 0, 8)) {
                expected.add(label.group(2));
            }
        }
        Set<String> values = expected.isEmpty() ? all : expected;
        return values.size() == 1 ? values.iterator().next() : "";
    }

    private static String number(Pattern pattern, String text) {
        Matcher matcher = pattern.matcher(text);
        if (!matcher.find()) {
            return "";
        }
        return matcher.group(1) != null ? matcher.group(1) : matcher.group(2);
    }

    private String before(int grid, int distance) {
        int end = spans.get(grid).start();
        return text.substring(
                Math.max(end - distance, grid == 0 ? 0 : spans.get(grid - 1).end()), end);
    }

    private String after(int grid) {
        int start = spans.get(grid).end();
        int end = grid + 1 == spans.size() ? text.length() : spans.get(grid + 1).start();
        // A NUL is appended if the text goes on, so that a number just before the cut does not seem to end its line.
        return text.substring(start, Math.min(end, start + SEARCH_DISTANCE))
                + (end == text.length() && end <= start + SEARCH_DISTANCE ? "" : "\0");
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE);
    }
}
