package stones.grader.answer;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stones.reference.Cell;

/** A move that is put together from named parts: the columns of a row, or the keys of an object. */
final class NamedMove {
    private static final Set<MoveField> BY_CELLS =
            EnumSet.of(MoveField.FROM_ROW, MoveField.FROM_COLUMN, MoveField.TO_ROW, MoveField.TO_COLUMN);
    private static final Set<MoveField> BY_DIRECTION = EnumSet.of(MoveField.FROM_ROW, MoveField.FROM_COLUMN);

    private final Map<MoveField, Integer> coordinates = new EnumMap<>(MoveField.class);
    private @Nullable Direction direction;

    /** Whether these fields give each of a move's four coordinates exactly once. */
    static boolean isComplete(List<MoveField> fields) {
        String parts = fields.stream()
                .map(field -> switch (field) {
                    case FROM_ROW -> "a";
                    case FROM_COLUMN -> "b";
                    case FROM -> "ab";
                    case TO_ROW -> "c";
                    case TO_COLUMN -> "d";
                    case TO, DIRECTION -> "cd";
                    case REMARK, AMOUNT, OTHER -> "";
                })
                .collect(joining());
        return parts.length() == 4 && parts.chars().distinct().count() == 4;
    }

    void read(MoveField field, TokenStream tokens, CellParser cells) throws IOException {
        Token first = tokens.peek();
        switch (field) {
            case FROM_ROW, TO_ROW -> put(field, cells.coordinate("a row"), first);
            case FROM_COLUMN, TO_COLUMN -> put(field, cells.coordinate("a column"), first);
            case FROM, TO -> {
                Cell cell = cells.read();
                put(field == MoveField.FROM ? MoveField.FROM_ROW : MoveField.TO_ROW, cell.row(), first);
                put(field == MoveField.FROM ? MoveField.FROM_COLUMN : MoveField.TO_COLUMN, cell.column(), first);
            }
            case DIRECTION -> {
                direction = Direction.of(tokens.take());
                if (direction == null) {
                    throw first.unreadable("Expected up, down, left or right here, but found " + first.shown() + ".");
                }
            }
            case REMARK -> cells.coordinate("the move");
            case AMOUNT -> {
                if (cells.coordinate("stones") != 1) {
                    throw first.unreadable(LeadingWords.ONE_STONE);
                }
            }
            case OTHER -> throw new IllegalArgumentException("the table skips its other columns itself");
        }
    }

    private void put(MoveField field, int coordinate, Token where) {
        if (coordinates.put(field, coordinate) != null) {
            throw where.unreadable("This part of the move is given twice.");
        }
    }

    boolean isEmpty() {
        return coordinates.isEmpty() && direction == null;
    }

    void sendTo(MoveCounter counter, Token where) {
        if (direction != null && coordinates.keySet().equals(BY_DIRECTION)) {
            counter.step(cell(MoveField.FROM_ROW, MoveField.FROM_COLUMN), direction);
        } else if (coordinates.keySet().equals(BY_CELLS)) {
            Cell from = cell(MoveField.FROM_ROW, MoveField.FROM_COLUMN);
            Cell to = cell(MoveField.TO_ROW, MoveField.TO_COLUMN);
            if (direction != null) {
                direction.requireMatches(from, to, where);
            }
            counter.move(from, to);
        } else {
            throw where.unreadable("A move needs the cell that it comes from and the cell that it goes to.");
        }
    }

    private Cell cell(MoveField row, MoveField column) {
        return new Cell(requireNonNull(coordinates.get(row)), requireNonNull(coordinates.get(column)));
    }
}
