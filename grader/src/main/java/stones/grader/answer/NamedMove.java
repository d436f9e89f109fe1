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
    private static final Set<Role> BY_CELLS = EnumSet.of(Role.FROM_ROW, Role.FROM_COLUMN, Role.TO_ROW, Role.TO_COLUMN);
    private static final Set<Role> BY_DIRECTION = EnumSet.of(Role.FROM_ROW, Role.FROM_COLUMN);

    private final Map<Role, Integer> coordinates = new EnumMap<>(Role.class);
    private @Nullable Direction direction;

    /** Whether these roles say each part of a move once. */
    static boolean isComplete(List<Role> roles) {
        String parts = roles.stream()
                .map(role -> switch (role) {
                    case FROM_ROW -> "a";
                    case FROM_COLUMN -> "b";
                    case FROM -> "ab";
                    case TO_ROW -> "c";
                    case TO_COLUMN -> "d";
                    case TO, DIRECTION -> "cd";
                    case REMARK -> "";
                })
                .collect(joining());
        return parts.length() == 4 && parts.chars().distinct().count() == 4;
    }

    void read(Role role, Tokens tokens, Cells cells) throws IOException {
        Token first = tokens.peek();
        switch (role) {
            case FROM_ROW, TO_ROW -> put(role, cells.coordinate("a row"), first);
            case FROM_COLUMN, TO_COLUMN -> put(role, cells.coordinate("a column"), first);
            case FROM, TO -> {
                Cell cell = cells.read();
                put(role == Role.FROM ? Role.FROM_ROW : Role.TO_ROW, cell.row(), first);
                put(role == Role.FROM ? Role.FROM_COLUMN : Role.TO_COLUMN, cell.column(), first);
            }
            case DIRECTION -> {
                direction = Direction.of(tokens.take());
                if (direction == null) {
                    throw first.unreadable("Expected up, down, left or right here, but found " + first.shown() + ".");
                }
            }
            case REMARK -> cells.coordinate("the move");
        }
    }

    private void put(Role role, int coordinate, Token where) {
        if (coordinates.put(role, coordinate) != null) {
            throw where.unreadable("This part of the move is given twice.");
        }
    }

    boolean isEmpty() {
        return coordinates.isEmpty() && direction == null;
    }

    void enter(Ledger ledger, Token where) {
        if (direction != null && coordinates.keySet().equals(BY_DIRECTION)) {
            ledger.step(cell(Role.FROM_ROW, Role.FROM_COLUMN), direction);
        } else if (coordinates.keySet().equals(BY_CELLS)) {
            Cell from = cell(Role.FROM_ROW, Role.FROM_COLUMN);
            Cell to = cell(Role.TO_ROW, Role.TO_COLUMN);
            if (direction != null) {
                direction.requireLeads(from, to, where);
            }
            ledger.move(from, to);
        } else {
            throw where.unreadable("A move needs the cell that it comes from and the cell that it goes to.");
        }
    }

    private Cell cell(Role row, Role column) {
        return new Cell(requireNonNull(coordinates.get(row)), requireNonNull(coordinates.get(column)));
    }
}
