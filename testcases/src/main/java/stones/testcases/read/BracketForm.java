package stones.testcases.read;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Bracketed grids in statements, asserts and test tables, each with the expected value that is surely its own. */
final class BracketForm {
    /** Numbers that look like a grid's but lie outside every grid: rows of a broken one, a flat list, a bare row. */
    private static final Pattern STRAY = Pattern.compile(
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
        Matcher stray = STRAY.matcher(text).useAnchoringBounds(false);
        List<ParsedGrid> findings = new ArrayList<>();
        for (int i = 0; i <= spans.size(); i++) {
            int from = i == 0 ? 0 : spans.get(i - 1).end();
            int to = i == spans.size() ? text.length() : spans.get(i).start();
            boolean afterBroken = i > 0 && spans.get(i - 1).finding() instanceof ParsedGrid.Invalid;
            if (!afterBroken && stray.region(from, to).find()) {
                findings.add(
                        budget.fault(
                                lines.at(stray.start()),
                                "These numbers are not part of a grid that can be read. Write each grid as [[...],[...]], or remove them."));
            }
            if (i < spans.size()) {
                Matcher name = NAME.matcher(text).region(Math.max(from, to - 300), to);
                findings.add(spans.get(i).finding().described(name.find() ? name.group(1) : "", "", values.of(i)));
            }
        }
        return findings;
    }
}
