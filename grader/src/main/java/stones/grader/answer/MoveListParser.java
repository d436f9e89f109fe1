package stones.grader.answer;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads several moves that are written together: on one line, in JSON, or in a list as Python or Java prints it. */
final class MoveListParser {
    private static final Set<String> MOVES_KEYS =
            Set.of("moves", "sequence", "steps", "answer", "output", "result", "solution", "path");
    private static final Set<String> COUNT_KEYS =
            Set.of("count", "optimum", "total", "totalmoves", "movecount", "minimummoves", "minmoves", "nummoves");

    /** The keys that {@code stones solve --json} prints besides the answer. */
    private static final Set<String> IGNORED_KEYS = Set.of("name", "millis", "certificate", "grid");

    private static final int LONGEST_FIELD = 12;

    private final TokenStream tokens;
    private final CellParser cells;
    private final LeadingWords leadingWords;
    private final MoveParser moveParser;
    private final MoveCounter counter;

    MoveListParser(
            TokenStream tokens,
            CellParser cells,
            LeadingWords leadingWords,
            MoveParser moveParser,
            MoveCounter counter) {
        this.tokens = tokens;
        this.cells = cells;
        this.leadingWords = leadingWords;
        this.moveParser = moveParser;
        this.counter = counter;
    }

    /** Whether the next token is a bracket that holds more than one cell. */
    boolean startsHere() throws IOException {
        return tokens.peek().opens() && !cells.bracketedAt(0);
    }

    void read() throws IOException {
        Token opener = tokens.peek();
        tokens.open();
        if ((opener.is("{") && (tokens.peek().isWord() || tokens.peek().is(":"))) || startsWithFields()) {
            object(opener);
            return;
        }
        if (opener.is("[")) {
            counter.countMoves(0);
        }
        while (!tokens.close()) {
            if (startsHere()) {
                read();
                tokens.skipMarks(CellParser.SEPARATORS);
            } else {
                if (tokens.peek().isWord()) {
                    leadingWords.skip();
                }
                skipSeparatorAfter(moveParser.read(), true);
            }
        }
    }

    /** Whether a record's named fields follow, as in {@code Move(src=(2, 1), dst=(2, 2))}. Labelled cells are not those. */
    private boolean startsWithFields() throws IOException {
        int next = Math.max(2, cells.end(0));
        while (isKey(0)
                && next < LONGEST_FIELD
                && !isKey(next)
                && !tokens.peek(next).isLink()) {
            next++;
        }
        return isKey(0) && isKey(next) && !(cells.startsAt(0) && cells.startsAt(next));
    }

    private boolean isKey(int distance) throws IOException {
        return tokens.peek(distance).isWord() && tokens.peek(distance + 1).isMark("=:");
    }

    /** A bare run of cells could be pairs or one path, so a second move must be clearly separated from the first. */
    void skipSeparatorAfter(MoveParser.ParsedMove move, boolean inList) throws IOException {
        String separator = tokens.skipMarks(CellParser.SEPARATORS);
        if (move.linked() || !cells.startsAt(0)) {
            return;
        }
        boolean clearlySeparated = !separator.isEmpty()
                && !move.separators().contains(separator)
                && (!move.bracketed() || !separator.equals(","));
        boolean onlySpaces = separator.isEmpty() && move.separators().isEmpty() && !move.bracketed() && !inList;
        if (!clearlySeparated && !onlySpaces) {
            throw tokens.peek()
                    .unreadable(
                            "More cells follow a whole move here. Give each move a line or brackets of its own, or join the cells with arrows.");
        }
    }

    private void object(Token opener) throws IOException {
        NamedMove move = new NamedMove();
        Token count = fields(move, "");
        if (move.isEmpty()) {
            if (count != null) {
                counter.stateCount(count);
            }
        } else if (count != null && count.value() != 1) {
            throw count.unreadable(LeadingWords.ONE_STONE);
        } else {
            move.sendTo(counter, opener);
        }
    }

    /** Reads up to the closing brace, and returns the count among the fields, if any. */
    private @Nullable Token fields(NamedMove move, String prefix) throws IOException {
        Token count = null;
        while (!tokens.close()) {
            Token first = tokens.peek();
            String key = prefix + key();
            List<MoveField> fields = MoveField.named(key);
            if (IGNORED_KEYS.contains(key)) {
                skipValue();
            } else if (MOVES_KEYS.contains(key) && tokens.peek().opens()) {
                read();
            } else if (MOVES_KEYS.contains(key) || COUNT_KEYS.contains(key)) {
                if (count != null) {
                    counter.stateCount(count);
                }
                count = tokens.take();
            } else if (fields.size() != 1) {
                throw first.unreadable("The key " + first.shown()
                        + " is not known. Use \"count\", or \"moves\" with \"from\" and \"to\".");
            } else if (prefix.isEmpty()
                    && tokens.peek().opens()
                    && tokens.peek(1).isWord()) {
                tokens.open();
                fields(move, key);
            } else {
                move.read(fields.get(0), tokens, cells);
            }
            tokens.skipMarks(",");
        }
        return count;
    }

    private String key() throws IOException {
        // Ruby writes {:from=>[2, 1]}.
        tokens.skipMarks(":");
        StringBuilder key = new StringBuilder();
        while (tokens.peek().isWord() && key.length() < 40) {
            key.append(tokens.take().text());
        }
        if (!key.isEmpty() && tokens.peek().is("=>")) {
            tokens.take();
        } else if (key.isEmpty() || tokens.skipMarks(":=").isEmpty()) {
            throw tokens.peek()
                    .unreadable("Expected a key and a colon here, but found "
                            + tokens.peek().shown() + ".");
        }
        return key.toString().replace("_", "");
    }

    private void skipValue() throws IOException {
        for (long depth = 0;
                !tokens.peek().endsLine() && (depth > 0 || !tokens.peek().isMark(",}")); ) {
            Token token = tokens.take();
            depth += token.opens() ? 1 : token.closes() ? -1 : 0;
        }
    }
}
