package stones.testcases.read;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Finds the grids that are written as nested lists, in any common language, in any text. */
final class BracketedGrids {
    /** A grid, or a broken one, and the stretch of text that it takes. */
    record Span(int start, int end, ParsedGrid parsedGrid) {}

    private static final String GAP = "(?:\\s++|\\\\n|(?://|#)[^\\n]{0,200}+)*+";
    private static final String ROW_TYPE =
            "(?:new\\s*+(?:int|List<int>)?\\s*+(?:\\[\\d*+])?\\s*+|\\[\\d*+]int|vec!|&|(?:std::)?vector<int>"
                    + "|(?:int)?[aA]rray(?:Of)?|listOf|List(?:\\.of)?|Arrays\\.asList)?";

    /** The look-ahead skips a test table's row that puts the expected value first: {@code (3, [[...]])}. */
    private static final Pattern START = Pattern.compile("[\\[{(]" + GAP + ROW_TYPE + "[\\[{(]\\s*+(?=[\"']?[-+]?\\d)"
            + "(?!\\d++\\s*+,\\s*+[^\\d,\\])}\\n]{0,40}?[\\[{(])");

    private static final Pattern ROW_START = Pattern.compile(GAP + "[,;]?" + GAP + ROW_TYPE + "[\\[{(]");
    private static final Pattern GRID_END = Pattern.compile(GAP + ",?" + GAP + "[\\]})]");

    private final String text;
    private final UploadBudget budget;
    private final LineCounter lines;
    private final Matcher rowStart;
    private final Matcher gridEnd;
    private int at;

    private BracketedGrids(String text, UploadBudget budget) {
        this.text = text;
        this.budget = budget;
        lines = new LineCounter(text);
        rowStart = ROW_START.matcher(text);
        gridEnd = GRID_END.matcher(text);
    }

    static List<Span> find(String text, UploadBudget budget) {
        BracketedGrids reader = new BracketedGrids(text, budget);
        List<Span> spans = new ArrayList<>();
        for (Matcher start = START.matcher(text); start.find(reader.at); ) {
            reader.grid(start.start())
                    .ifPresent(parsedGrid -> spans.add(new Span(start.start(), reader.at, parsedGrid)));
        }
        return spans;
    }

    /**
     * Returns nothing if the brackets are not a grid, such as a call with one list, or the cells {@code [(2,1),(2,2)]}.
     */
    private Optional<ParsedGrid> grid(int start) {
        int line = lines.at(start);
        char opener = text.charAt(start);
        NumberRows rows = new NumberRows(budget);
        boolean tuples = false;
        at = start + 1;
        while (rowStart.region(at, text.length()).lookingAt()) {
            at = rowStart.end();
            tuples = text.charAt(at - 1) == '(';
            int rowLine = lines.at(at);
            if (!readRow(rows)) {
                at = Math.max(start + 1, text.startsWith("[[", at - 1) || text.startsWith("{{", at - 1) ? at - 1 : at);
                return opener == '(' && rows.count() == 0 ? Optional.empty() : Optional.of(cutOff(line));
            }
            rows.endRow(rowLine);
        }
        boolean closed =
                gridEnd.region(at, text.length()).lookingAt() && text.charAt(gridEnd.end() - 1) == closer(opener);
        boolean doubtful = (opener == '(' && rows.count() == 1) || (tuples && rows.width(0) <= 2);
        if (doubtful && !(closed && rows.count() > 1 && rows.areGrid(0, rows.count()))) {
            return Optional.empty();
        }
        if (!closed) {
            return Optional.of(cutOff(line));
        }
        at = gridEnd.end();
        return Optional.of(rows.grid(line, 0, rows.count()));
    }

    /** False if the row never closes. */
    private boolean readRow(NumberRows rows) {
        char closer = closer(text.charAt(at - 1));
        boolean afterComma = true;
        while (at < text.length()) {
            char c = text.charAt(at);
            if (isBracket(c)) {
                at += c == closer ? 1 : 0;
                return c == closer;
            }
            if (isSeparator(c)) {
                if (c == ',' && afterComma) {
                    rows.add("");
                }
                afterComma |= c == ',';
                at++;
            } else {
                int start = at;
                while (at < text.length() && !isSeparator(text.charAt(at)) && !isBracket(text.charAt(at))) {
                    at++;
                }
                // NumPy prints 1.0 as "1."
                rows.add(text.substring(start, text.charAt(at - 1) == '.' && at - 1 > start ? at - 1 : at));
                afterComma = false;
            }
        }
        return false;
    }

    private ParsedGrid cutOff(int line) {
        return budget.invalid(line, "This grid is cut off, or its brackets do not match. Complete it or remove it.");
    }

    private static boolean isSeparator(char c) {
        return c == ',' || c == '"' || c == '\'' || c <= ' ';
    }

    private static boolean isBracket(char c) {
        return "[]{}()".indexOf(c) >= 0;
    }

    private static char closer(char opener) {
        return "]})".charAt("[{(".indexOf(opener));
    }
}
