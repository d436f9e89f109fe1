package stones.grader.answer;

import org.jspecify.annotations.Nullable;
import stones.reference.Cell;

/**
 * Forwards moves to the listener and counts them. At the end it checks the count against the number that the answer
 * states, and checks that the answer is of the expected kind.
 */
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
        countMoves(1);
    }

    void step(Cell from, Direction direction) {
        listener.step(from.row(), from.column(), direction);
        countMoves(1);
    }

    /** Counts moves that went to the listener directly. A count of zero records an empty list. */
    void countMoves(long count) {
        moves += count;
        sequence = true;
    }

    boolean isSequence() {
        return sequence;
    }

    boolean hasCount() {
        return stated != null;
    }

    void stateCount(Token number) {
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

    /** Checks the whole answer. An error that has no better position is reported at its first token. */
    Answer finish(Expect expect, Token first) {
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

    long moves() {
        return moves;
    }
}
