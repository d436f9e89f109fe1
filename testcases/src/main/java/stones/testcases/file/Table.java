package stones.testcases.file;

import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvParser;
import com.fasterxml.jackson.dataformat.csv.CsvSchema;
import java.io.IOException;
import java.io.Reader;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import stones.testcases.BadInputException;
import stones.testcases.Words;

/** A table under a header, in CSV, TSV or a sheet. It finds the separator, and skips titles and empty rows. */
public final class Table {
    private static final int MAX_TITLE_LINES = 30;
    private static final int MAX_COLUMNS = 100_000;
    private static final CsvFactory CSV = new CsvFactory().enable(CsvParser.Feature.TRIM_SPACES);

    /** Cells are stripped, and those past the row's end are empty. */
    public record Row(int line, List<String> cells) {
        public String cell(int column) {
            return column >= 0 && column < cells.size() ? cells.get(column) : "";
        }
    }

    private final String text;
    private final int bodyStart;
    private final char separator;
    private final Row header;

    private Table(String text, int bodyStart, char separator, Row header) {
        this.text = text;
        this.bodyStart = bodyStart;
        this.separator = separator;
        this.header = header;
    }

    /** Finds the table under the first line that the predicate accepts as a header. */
    public static Optional<Table> find(Document document, Predicate<List<String>> isHeader) {
        // Only a line with a letter can be a header. Splitting every line of numbers would be slow.
        return find(document, isHeader, Character::isLetter);
    }

    private static Optional<Table> find(Document document, Predicate<List<String>> isHeader, IntPredicate needed) {
        String text = document.text();
        int titles = 0;
        for (int start = 0, line = 1; start < text.length() && titles <= MAX_TITLE_LINES; line++) {
            int end = text.indexOf('\n', start) < 0 ? text.length() : text.indexOf('\n', start) + 1;
            if (end - start > MAX_COLUMNS) {
                break;
            }
            String candidate = text.substring(start, end);
            titles += candidate.chars().anyMatch(Character::isLetterOrDigit) ? 1 : 0;
            if (candidate.chars().anyMatch(needed)) {
                Table best = null;
                for (char separator : new char[] {',', ';', '\t', '|'}) {
                    List<String> cells = split(candidate, separator);
                    if (isHeader.test(cells) && (best == null || cells.size() > best.header.cells.size())) {
                        best = new Table(text, end, separator, new Row(line, cells));
                    }
                }
                if (best != null) {
                    return Optional.of(best);
                }
            }
            start = end;
        }
        return Optional.empty();
    }

    /** Takes the first line that has a letter or a digit, and is no comment, as the header. */
    public static Optional<Table> fromFirstLine(Document document) {
        Predicate<List<String>> isRow =
                cells -> !cells.isEmpty() && !cells.get(0).matches("(?s)(# |```).*");
        // A first line of one cell shows no separator, so the text's first one is taken.
        char separator = (char) document.text()
                .chars()
                .filter(c -> ",;\t".indexOf(c) >= 0)
                .findFirst()
                .orElse(',');
        return find(document, isRow, Character::isLetterOrDigit)
                .map(table -> table.header.cells.size() > 1
                        ? table
                        : new Table(table.text, table.bodyStart, separator, table.header));
    }

    /** The same table under a header of numbered columns, so that its present header is its first row. */
    public Table withoutHeader(int fewestColumns) {
        List<String> numbers = IntStream.rangeClosed(1, Math.max(fewestColumns, header.cells.size()))
                .mapToObj(number -> "Column " + number)
                .toList();
        int start = text.lastIndexOf('\n', bodyStart - 2) + 1;
        return new Table(text, start, separator, new Row(header.line - 1, numbers));
    }

    /** A header or a JSON key without its letter case, spaces and punctuation. */
    public static String key(String name) {
        return name.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{N}]", "");
    }

    public Row header() {
        return header;
    }

    public char separator() {
        return separator;
    }

    /** The column of the first of these keys that the header has, or -1. */
    public int column(List<String> keys) {
        List<String> present = header.cells.stream().map(Table::key).toList();
        return keys.stream()
                .mapToInt(present::indexOf)
                .filter(column -> column >= 0)
                .findFirst()
                .orElse(-1);
    }

    /** Streams the rows. Throws {@link BadInputException} at a row whose quotation marks do not pair up. */
    public void forEach(Consumer<Row> rows) {
        read(text, bodyStart, separator, header.line, row -> {
            if (!row.cells.isEmpty() && !row.cells.equals(header.cells)) {
                rows.accept(row);
            }
        });
    }

    private static List<String> split(String line, char separator) {
        List<String> cells = new ArrayList<>();
        try {
            read(line, 0, separator, 0, row -> cells.addAll(row.cells));
        } catch (BadInputException e) {
            return List.of();
        }
        return cells;
    }

    private static void read(String text, int start, char separator, int linesBefore, Consumer<Row> rows) {
        int line = linesBefore + 1;
        Reader reader = new StringReader(text);
        try (CsvParser parser = CSV.createParser(reader)) {
            if (reader.skip(start) != start) {
                return;
            }
            parser.setSchema(CsvSchema.emptySchema().withColumnSeparator(separator));
            while (parser.nextToken() == JsonToken.START_ARRAY) {
                List<String> cells = new ArrayList<>();
                int breaks = 0;
                while (parser.nextToken() == JsonToken.VALUE_STRING) {
                    breaks += (int)
                            parser.getText().chars().filter(c -> c == '\n').count();
                    cells.add(
                            parser.getText().replace(Workbook.CELL_BREAK, '\n').strip());
                    if (cells.size() > MAX_COLUMNS) {
                        throw new BadInputException(
                                line,
                                "This row has more than " + Words.count(MAX_COLUMNS, "column")
                                        + ". Put a grid in quotes.");
                    }
                }
                while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
                    cells.remove(cells.size() - 1);
                }
                rows.accept(new Row(line, cells));
                line += 1 + breaks;
            }
        } catch (IOException e) {
            throw new BadInputException(
                    line,
                    "The quotation marks in this row do not pair up, so the rest of the file cannot be read. Fix them.");
        }
    }
}
