package stones.testcases.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Reads bracketed grids in statements, asserts and test tables, with the expected values that clearly belong to them.
 */
final class BracketForm {
    /** Matches grid-like numbers outside any grid: the rows of a broken grid, a flat list, or a bare row. */
    private static final Pattern LOOSE_NUMBERS = Pattern.compile(
            "\\d\\s*+]\\s*+,?\\s*+\\[\\s*+\\d++\\s*+,|\\[\\s*+\\d++(?:[\\s,]++\\d++){3,}+\\s*+]|(?m:^[ \\t]*+\\d++(?:[ \\t,;]++\\d++)++[ \\t]*+$)");

    private static final Pattern NAME =
            Pattern.compile("(?i)\\bname[\"']?\\s*+[:=]\\s*+[\"']([^\"'\\n]{1,200})[\"'][^}]*+$");

    private BracketForm() {}

    /** Empty if the text has no bracketed grid. */
    static List<ParsedGrid> read(String text, UploadBudget budget) {
        List<BracketedGrids.Span> spans = BracketedGrids.find(text, budget);
        if (spans.isEmpty()) {
            return List.of();
        }
        ExpectedValues values = new ExpectedValues(text, spans);
        LineCounter lines = new LineCounter(text);
        Matcher looseNumbers = LOOSE_NUMBERS.matcher(text).useAnchoringBounds(false);
        List<ParsedGrid> parsedGrids = new ArrayList<>();
        for (int i = 0; i <= spans.size(); i++) {
            int from = i == 0 ? 0 : spans.get(i - 1).end();
            int to = i == spans.size() ? text.length() : spans.get(i).start();
            boolean afterBroken = i > 0 && spans.get(i - 1).parsedGrid() instanceof ParsedGrid.Invalid;
            if (!afterBroken && looseNumbers.region(from, to).find()) {
                parsedGrids.add(
                        budget.invalid(
                                lines.at(looseNumbers.start()),
                                "These numbers are not part of a grid that can be read. Write each grid as [[...],[...]], or remove them."));
            }
            if (i < spans.size()) {
                Matcher name = NAME.matcher(text).region(Math.max(from, to - 300), to);
                parsedGrids.add(
                        spans.get(i).parsedGrid().withDetails(name.find() ? name.group(1) : "", "", values.of(i)));
            }
        }
        return parsedGrids;
    }
}
