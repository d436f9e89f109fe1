package stones.grader.answer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.Set;
import stones.reference.Cell;

/** Reads a cell and where its stone goes: to another cell, in a direction, or along a chain of arrows. */
final class MoveParser {
    private static final Set<String> FILLERS =
            Set.of("the", "cell", "empty", "adjacent", "position", "square", "grid", ":", "=");
    private static final Set<String> CARRY_WORDS = Set.of("and", "move", "put", "place", "it");

    /**
     * A move and how it was written, which decides what may follow it.
     *
     * @param linked whether it has an arrow, a word such as "to", or a direction
     * @param separators the separators that were used inside it
     */
    record ParsedMove(Cell from, Cell to, boolean linked, boolean bracketed, String separators) {}

    private final TokenStream tokens;
    private final CellParser cells;
    private final MoveCounter counter;

    MoveParser(TokenStream tokens, CellParser cells, MoveCounter counter) {
        this.tokens = tokens;
        this.cells = cells;
        this.counter = counter;
    }

    /** Whether the move starts with its direction, as in "right from (2,1)". */
    boolean startsWithDirection() throws IOException {
        return Direction.of(tokens.peek()) != null && tokens.peek(1).is("from") && cells.startsAt(afterFillers(2));
    }

    ParsedMove read() throws IOException {
        if (startsWithDirection()) {
            Token word = tokens.take();
            skipLink();
            Cell from = cells.read();
            return chain(from, direction(from, word));
        }
        boolean bracketed = tokens.peek().opens();
        String separators =
                tokens.peek(1).isMark(CellParser.SEPARATORS) ? tokens.peek(1).text() : "";
        Cell from = cells.read();
        if (tokens.peek().isMark(CellParser.SEPARATORS)) {
            separators += tokens.take().text();
        }
        if (bracketed) {
            tokens.skipMarks(":-\u2013\u2014");
        }
        skipCarryWords();
        if (tokens.peek().isLink()) {
            return chain(from, target(from));
        }
        if (!cells.startsAt(0) && Direction.of(tokens.peek()) != null) {
            Cell to = direction(from, tokens.take());
            return chainContinues() ? chain(from, to) : new ParsedMove(from, to, true, bracketed, separators);
        }
        if (tokens.peek().endsLine() || tokens.peek().closes()) {
            throw tokens.peek().unreadable("This move does not say where the stone goes. " + CellParser.EXAMPLE);
        }
        Cell to = cells.read();
        counter.move(from, to);
        return chainContinues() ? chain(from, to) : new ParsedMove(from, to, false, bracketed, separators);
    }

    /** Skips the words in the middle of "from (2,1) and move it to (2,2)". */
    private void skipCarryWords() throws IOException {
        int words = 0;
        while (words < CARRY_WORDS.size()
                && CARRY_WORDS.contains(tokens.peek(words).text())) {
            words++;
        }
        for (int skip = tokens.peek(words).isLink() ? words : 0; skip > 0; skip--) {
            tokens.take();
        }
    }

    /** Reads the rest of a chain of arrows, whose first move has been read already. */
    ParsedMove chain(Cell start, Cell reached) throws IOException {
        Cell from = start;
        Cell to = reached;
        while (chainContinues()) {
            from = to;
            to = target(from);
        }
        return new ParsedMove(from, to, true, true, "");
    }

    /** Whether the next token is an arrow or a "to" that leads to a cell, and not to a remark like "-> distance 1". */
    boolean chainContinues() throws IOException {
        if (!tokens.peek().isLink()) {
            return false;
        }
        int next = afterFillers(1);
        Token token = tokens.peek(next);
        boolean remark = (token.isWord() && Direction.of(token) == null)
                || (token.isNumber() && tokens.peek(next + 1).isWord());
        return cells.startsAt(next) || !remark;
    }

    /** Returns the look-ahead position after filler words such as "the cell". */
    int afterFillers(int distance) throws IOException {
        int next = distance;
        while (next < distance + FILLERS.size()
                && FILLERS.contains(tokens.peek(next).text())) {
            next++;
        }
        return next;
    }

    void skipLink() throws IOException {
        for (int skip = afterFillers(1); skip > 0; skip--) {
            tokens.take();
        }
    }

    private Cell target(Cell from) throws IOException {
        skipLink();
        if (!cells.startsAt(0) && Direction.of(tokens.peek()) != null) {
            return direction(from, tokens.take());
        }
        Cell to = cells.read();
        counter.move(from, to);
        return to;
    }

    private Cell direction(Cell from, Token word) throws IOException {
        Direction direction = requireNonNull(Direction.of(word));
        Cell to = direction.from(from);
        // "(2,1) right to (2,2)" is one move that gives both its direction and its target.
        if (tokens.peek().is("to") && cells.startsAt(afterFillers(1))) {
            skipLink();
            direction.requireMatches(from, cells.read(), word);
        }
        int steps = tokens.peek().is("by") ? 1 : 0;
        if (tokens.peek(steps).isNumber() && tokens.peek(steps).value() != 1 && !cells.startsAt(steps)) {
            throw tokens.peek(steps).unreadable("A move goes one step. Write a move for each step.");
        }
        counter.step(from, direction);
        return to;
    }
}
