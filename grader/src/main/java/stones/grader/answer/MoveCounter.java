package stones.grader.answer;

import org.jspecify.annotations.Nullable;
import stones.reference.Cell;

/** Passes the moves on, and holds them to the number that the answer states and to the kind that is expected. */
final class MoveCounter {
    private final MoveListener listener;
    private long moves;
    private boolean sequence;
    private @Nullable Token stated;

    MoveCounter(MoveListener listener) {
        this.listener = listener;
    }

    void move(Cell from, Cell to) {
        listener.move(from.row(), from.column(), to.row(), to.column());
        passed(1);
    }

    void step(Cell from, Direction direction) {
        listener.step(from.row(), from.column(), direction);
        passed(1);
    }

    /** Counts moves that went to the listener directly. Zero marks an empty list. */
    void passed(long count) {
        moves += count;
        sequence = true;
    }

    boolean isSequence() {
        return sequence;
    }

    boolean hasCount() {
        return stated != null;
    }

    void state(Token number) {
        if (!number.isNumber() || number.kind() == Token.Kind.FRACTION) {
            throw number.unreadable("A number of moves is a plain whole number, and " + number.shown() + " is not.");
        }
        if (number.value() < 0 || number.kind() == Token.Kind.HUGE_NUMBER) {
            throw number.unreadable(
                    number.shown() + (number.value() < 0 ? " is negative, so it cannot" : " is too large to")
                            + " be a number of moves.");
        }
        if (stated != null && stated.value() != number.value()) {
            throw number.unreadable("The answer states both " + stated.value() + " and " + number.value() + " moves.");
        }
        stated = number;
    }

    /** The token is the answer's first. */
    Answer close(Expect expect, Token first) {
        if (sequence) {
            if (expect == Expect.COUNT) {
                throw first.unreadable("This is a list of moves, but only the number of moves is asked for.");
            }
            if (stated != null && stated.value() != moves) {
                throw stated.unreadable("The answer says " + stated.value() + " moves here, but lists " + moves + ".");
            }
            return new Answer.Sequence();
        }
        if (stated == null) {
            throw first.unreadable("The answer is empty. "
                    + switch (expect) {
                        case COUNT -> "Write the number of moves.";
                        case SEQUENCE -> "Write the moves, or [] if none is needed.";
                        case EITHER -> "Write the number of moves, or the moves themselves.";
                    });
        }
        if (expect != Expect.SEQUENCE) {
            return new Answer.Count(stated.value());
        }
        if (stated.value() != 0) {
            throw stated.unreadable("This is a number, but the moves themselves are asked for. " + CellParser.EXAMPLE);
        }
        return new Answer.Sequence();
    }
}
