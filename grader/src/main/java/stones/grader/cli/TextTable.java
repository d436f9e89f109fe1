package stones.grader.cli;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Columns that line up on a terminal. */
final class TextTable {
    private final List<List<String>> rows = new ArrayList<>();
    private final int[] widths;

    TextTable(Object... header) {
        widths = new int[header.length];
        add(header);
    }

    void add(Object... cells) {
        List<String> row = Arrays.stream(cells).map(Terminal::safe).toList();
        Arrays.setAll(widths, column -> Math.max(widths[column], row.get(column).length()));
        rows.add(row);
    }

    void print(Appendable out) throws IOException {
        for (List<String> row : rows) {
            StringBuilder line = new StringBuilder();
            for (int column = 0; column < widths.length; column++) {
                line.append(row.get(column))
                        .append(" ".repeat(widths[column] - row.get(column).length() + 2));
            }
            out.append(line.toString().stripTrailing()).append('\n');
        }
    }
}
