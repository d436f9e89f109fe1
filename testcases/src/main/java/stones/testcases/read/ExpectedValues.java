package stones.testcases.read;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Ties numbers in free text to the grids that they belong to. When in doubt, it ties none. */
final class ExpectedValues {
    private static final int REACH = 2000;
    private static final String NUMBER = "[\"']?(-?\\d++(?:\\.\\d++)?)[lL]?[\"']?";
    private static final String ENDS =
            "(?=[ \\t]*+(?:$|[\\n),;}\\]#|`*]|\\.(?!\\d)|//|moves?\\b|\\(|Explanation|Input|Example))";

    /** What may stand between an assert's comma and the grid: calls and a type. */
    private static final String CALLS = "\\s*+[\\w .:<>&!=\\[\\]()]*+\\s*+$";

    private static final Pattern NEGATED =
            pattern("(?:\\bnot\\b|not_?eq|not_?same|_(?:ne|[lg][te])\\b|false|greater|less)[^\\n;]*+$");
    private static final Pattern ASSERTED_BEFORE =
            pattern("(?:(?:equals?|_eq!?|assertsame)\\s*+\\(\\s*+(?:t\\s*+,\\s*+|\"[^\"]*+\"\\s*+,\\s*+)?" + NUMBER
                    + "\\s*+,|(?:assert|require|check)\\w*+[ (]++" + NUMBER + "\\s*+==++)" + CALLS);
    private static final Pattern COMPARED_AFTER =
            pattern("^[\\s)\"'`]*+(?:=>|=++|-++>|\u2192|:|\\.?(?:toBe|to\\.?(?:strict)?equal|isEqualTo"
                    + "|to eq|should ?be|should\\(\\)\\.be)\\s*+\\(?)\\s*+" + NUMBER + ENDS);
    private static final Pattern LISTED_AFTER = pattern("^(?:[ )\"'`]*+[,;|\\t]\\s*+|[\"']? ++)" + NUMBER
            + "(?:\\s*+,\\s*+\"[^\"\\n]*+\")?(?:\\s*+,?\\s*+[)}\\]](?![ )]*+[=!<>])|[ \\t|;]*+(?:\\n|$))");
    private static final Pattern ARGUMENT_OF = pattern("(\\w++)\\s*+\\(\\s*+(?:[\\w :<>&!=]|\\[\\d*+])*+$");
    private static final Pattern TEST_HELPER =
            pattern(".*(?:check|test|assert|expect|verify|case|param|argument).*|of|run|row");
    private static final Pattern LABELLED =
            pattern("(?:\\b(expected(?:[ _]?(?:output|result|answer|moves))?|want|output|answer|ans|result)"
                    + "[\"'*]*+(?:\\s*+:?[:=]|[ \\t]*+(?=\\n))[\\s*`]*+|(?:#|//)[ \\t]*+(?:=>|->|expect(?:s|ed)?|returns|should (?:be|return))[ \\t]*+)"
                    + NUMBER + ENDS);
    private static final Pattern NEXT_LINE = pattern("^[ \\t);]*+\\n\\s*+" + NUMBER + "[ \\t]*+(?:\\n|$)");
    private static final Pattern LINE_ABOVE = pattern("(?:^|\\n)[ \\t]*+\\d++[ \\t]*+\\n\\s*+[^\\n]*+$");
    private static final Pattern ASSIGNED = pattern("(\\w++)\\s*+:?=\\s*+[\\w .:<>&!\\[\\]]*+$");

    private final String text;
    private final List<Brackets.Span> spans;

    /** Some files put each value above its grid. Then what follows a grid belongs to the next one. */
    private final boolean labelsLead;

    private final boolean numbersLead;

    ExpectedValues(String text, List<Brackets.Span> spans) {
        this.text = text;
        this.spans = spans;
        String head = before(0, REACH);
        String tail = after(spans.size() - 1);
        labelsLead = !labelled(head).isEmpty() && labelled(tail).isEmpty();
        numbersLead =
                LINE_ABOVE.matcher(head).find() && !NEXT_LINE.matcher(tail).find();
    }

    /** Empty if none is certain. */
    String of(int grid) {
        String before = before(grid, 200);
        String after = after(grid);
        if (NEGATED.matcher(before).find()) {
            return "";
        }
        String value = asserted(before, after);
        if (value.isEmpty()) {
            value = labelled(labelsLead ? before(grid, REACH) : after);
        }
        if (value.isEmpty() && !numbersLead) {
            value = number(NEXT_LINE, after);
        }
        return value.isEmpty() ? throughVariable(before, after) : value;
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

    /** {@code grid = [[...]]}, and then an assert on {@code solve(grid)}. */
    private static String throughVariable(String before, String after) {
        Matcher assigned = ASSIGNED.matcher(before);
        int use = assigned.find() ? after.indexOf("(" + assigned.group(1) + ")") : -1;
        if (use < 0) {
            return "";
        }
        String beforeUse = after.substring(Math.max(0, use - 200), use + 1);
        return NEGATED.matcher(beforeUse).find() ? "" : asserted(beforeUse, after.substring(after.indexOf(')', use)));
    }

    /** A failed run's paste has both an "Output" and an "Expected", and the latter is meant. */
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

    private String before(int grid, int reach) {
        int end = spans.get(grid).start();
        return text.substring(
                Math.max(end - reach, grid == 0 ? 0 : spans.get(grid - 1).end()), end);
    }

    private String after(int grid) {
        int start = spans.get(grid).end();
        int end = grid + 1 == spans.size() ? text.length() : spans.get(grid + 1).start();
        // The mark keeps a number that stands before the next grid, or at the cut, from seeming to end its line.
        return text.substring(start, Math.min(end, start + REACH))
                + (end == text.length() && end <= start + REACH ? "" : "\0");
    }

    private static Pattern pattern(String regex) {
        return Pattern.compile(regex, Pattern.CASE_INSENSITIVE);
    }
}
