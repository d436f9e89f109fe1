package stones.testcases.read;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Sorts the lines of a plain text into rows of numbers, the gaps between them, and labelled expected values. */
final class NumberLines {
    private static final Pattern CELL = Pattern.compile("[^\\s,;|\"'\\[\\]{}]++");
    private static final Pattern BLANK_CELL = Pattern.compile("\\d *+([,;]) *+\\1[ ,;]{0,99}\\d");
    private static final Pattern ROW_BREAK = Pattern.compile("[;/|]");
    private static final Pattern INPUT_LABEL = Pattern.compile("(?i)^\\s*+(?:input|grid)\\s*+[:=]");
    private static final Pattern OUTPUT = Pattern.compile(
            "(?i)\\s*+(?:sample |expected )?(?:output|expected|answer|optimum)(?:\\s*+[:=]|[\\s,;]*+$|[\\s,;]++(?=\\d))\\s*+(.{0,60}?)[\\s,;]*+");
    private static final Pattern SIZE = Pattern.compile("\\s*+(\\d{1,9})\\s*+[xX\u00d7]\\s*+(\\d{1,9})\\s*+");

    final Rows rows;

    /** The rows that follow a blank line or a title. */
    private final BitSet gaps = new BitSet();

    /** By the row that they precede. */
    private final Map<Integer, String> outputs = new HashMap<>();

    private boolean outputIsNext;

    NumberLines(String text, Tally tally) {
        rows = new Rows(tally);
        int number = 0;
        for (Iterator<String> lines = text.lines().iterator(); lines.hasNext(); ) {
            read(lines.next(), ++number);
        }
    }

    /** The end of the run of rows that this one begins. */
    int blockEnd(int row) {
        int gap = gaps.nextSetBit(row + 1);
        return gap < 0 ? rows.count() : Math.min(gap, rows.count());
    }

    boolean startsBlock(int row) {
        return row >= rows.count() || gaps.get(row);
    }

    String outputBefore(int row) {
        return outputs.getOrDefault(row, "");
    }

    private void read(String whole, int number) {
        String line = withoutComment(whole);
        Matcher output = OUTPUT.matcher(line);
        if (line.isBlank()) {
            // A comment among the rows does not part them.
            gaps.set(rows.count(), whole.isBlank() || gaps.get(rows.count()));
        } else if (output.matches() || (outputIsNext && Numbers.stated(line).isPresent())) {
            String value = output.matches() ? output.group(1) : line;
            outputIsNext = value.isEmpty();
            outputs.put(rows.count(), value);
            gaps.set(rows.count());
        } else {
            outputIsNext = false;
            Matcher size = SIZE.matcher(line);
            readRows(
                    size.matches()
                            ? size.group(1) + " " + size.group(2)
                            : INPUT_LABEL.matcher(line).replaceFirst(""),
                    number);
        }
    }

    private void readRows(String line, int number) {
        String[] first = ROW_BREAK.split(line, 3);
        boolean wholeGrid = first.length > 1 && hasTwoCells(first[0]) && hasTwoCells(first[1]);
        if (isTitle(wholeGrid ? first[0] : line)) {
            gaps.set(rows.count());
        } else if (wholeGrid) {
            gaps.set(rows.count());
            ROW_BREAK.splitAsStream(line).filter(row -> !row.isBlank()).forEach(row -> addRow(row, number));
            gaps.set(rows.count());
        } else {
            addRow(line, number);
        }
    }

    private void addRow(String row, int number) {
        if (BLANK_CELL.matcher(row).find()) {
            rows.add("");
        }
        for (Matcher cell = CELL.matcher(row); cell.find(); ) {
            rows.add(cell.group());
        }
        rows.endRow(number);
    }

    private static boolean hasTwoCells(String text) {
        return CELL.matcher(text).results().limit(2).count() == 2;
    }

    /** A row with a slip in it must be reported, not passed over as a title. */
    private static boolean isTitle(String line) {
        int numbers = 0;
        int words = 0;
        int marks = 0;
        Matcher cells = CELL.matcher(line);
        while (numbers + words + marks < 20 && cells.find()) {
            if (isNumeric(cells.group())) {
                numbers++;
            } else if (cells.group().length() > 1) {
                words++;
            } else {
                marks++;
            }
        }
        return numbers <= words;
    }

    private static boolean isNumeric(String cell) {
        return cell.length() == 1 ? Character.isDigit(cell.charAt(0)) : cell.matches("[+-]?\\d*+\\.?\\d*+(?<=\\d)");
    }

    private static String withoutComment(String line) {
        int hash = line.indexOf('#');
        String kept = hash < 0 ? line : line.substring(0, hash);
        int slashes = kept.indexOf("//");
        return slashes < 0 ? kept : kept.substring(0, slashes);
    }
}
