package stones.grader.answer;

import java.io.IOException;
import java.util.Set;
import stones.reference.Cell;

/** Reads cells: {@code 2 1}, {@code 2,1}, {@code (2, 1)}, {@code [2][1]} and {@code row 2, column 1}. */
final class CellParser {
    static final String SEPARATORS = ",;|";
    static final String EXAMPLE = "A move looks like 2 1 2 2, or (2,1) -> (2,2).";

    private static final Set<String> ROW = Set.of("row", "r");
    private static final Set<String> COLUMN = Set.of("column", "col", "c");

    private static final Set<String> AXES = Set.of("x", "y");

    private final TokenStream tokens;

    CellParser(TokenStream tokens) {
        this.tokens = tokens;
    }

    boolean startsAt(int distance) throws IOException {
        return end(distance) > 0;
    }

    boolean bracketedAt(int distance) throws IOException {
        return tokens.peek(distance).opens() && startsAt(distance);
    }

    /** Returns the look-ahead position just after the cell that starts at this one, or -1 if no cell starts there. */
    int end(int start) throws IOException {
        if (!tokens.peek(start).opens()) {
            return bareEnd(start);
        }
        if (isIndex(start) && isIndex(start + 3)) {
            return start + 6;
        }
        int end = bareEnd(start + 1);
        // Rust and Python may print a comma before the bracket.
        end += end > 0 && tokens.peek(end).is(",") && tokens.peek(end + 1).closes() ? 1 : 0;
        return end > 0 && tokens.peek(end).closes() ? end + 1 : -1;
    }

    private boolean isIndex(int at) throws IOException {
        return tokens.peek(at).is("[")
                && tokens.peek(at + 1).isNumber()
                && tokens.peek(at + 2).is("]");
    }

    private int index(String what) throws IOException {
        tokens.take();
        int index = coordinate(what);
        tokens.take();
        return index;
    }

    /** Works like {@link #end}, for a cell without brackets. */
    private int bareEnd(int start) throws IOException {
        int row = afterLabel(start, ROW);
        if (!tokens.peek(row).isNumber()) {
            return -1;
        }
        int column = afterLabel(row + (tokens.peek(row + 1).isMark(SEPARATORS) ? 2 : 1), COLUMN);
        return tokens.peek(column).isNumber() ? column + 1 : -1;
    }

    private int afterLabel(int at, Set<String> labels) throws IOException {
        // People disagree on whether x is the row, so the one that comes first is taken as the row.
        boolean axis =
                AXES.contains(tokens.peek(at).text()) && tokens.peek(at + 1).isMark("=:");
        if (!axis && !labels.contains(tokens.peek(at).text())) {
            return at;
        }
        return at + (tokens.peek(at + 1).isMark("=:") ? 2 : 1);
    }

    Cell read() throws IOException {
        if (isIndex(0) && isIndex(3)) {
            return new Cell(index("a row"), index("a column"));
        }
        boolean bracketed = tokens.peek().opens();
        if (bracketed) {
            tokens.open();
        }
        int row = labelledCoordinate(ROW, "a row");
        if (tokens.peek().isMark(SEPARATORS)) {
            tokens.take();
        }
        int column = labelledCoordinate(COLUMN, "a column");
        if (bracketed && tokens.peek().is(",") && tokens.peek(1).closes()) {
            tokens.take();
        }
        if (bracketed && !tokens.close()) {
            throw tokens.peek().unreadable("A cell is two numbers, so a closing bracket belongs here.");
        }
        return new Cell(row, column);
    }

    private int labelledCoordinate(Set<String> labels, String what) throws IOException {
        for (int skip = afterLabel(0, labels); skip > 0; skip--) {
            tokens.take();
        }
        return coordinate(what);
    }

    int coordinate(String what) throws IOException {
        Token token = tokens.take();
        if (!token.isNumber() || token.kind() == Token.Kind.FRACTION) {
            throw token.unreadable(
                    "Expected the number of " + what + " here, but found " + token.shown() + ". " + EXAMPLE);
        }
        return (int) Math.max(-MoveListener.MAX_COORDINATE, Math.min(MoveListener.MAX_COORDINATE, token.value()));
    }
}
