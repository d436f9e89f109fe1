package stones.grader.answer;

import java.io.IOException;
import java.util.regex.Pattern;

/** Skips the words before a move's first cell, and rejects those that could change the move's meaning. */
final class LeadingWords {
    static final String ONE_STONE = "A move carries one stone. Write the move once for each stone.";

    private static final Pattern SEVERAL_STONES = Pattern.compile(
            "two|three|four|five|six|seven|eight|nine|ten|both|pair|couple|all|several|twice|thrice|x\\d*|times|again|repeat\\w*");
    private static final Pattern NOT_A_MOVE_WORDS = Pattern.compile(
            "not?|don|doesn|never|undo|cannot|can|skip\\w*|try\\w*|check\\w*|debug|invalid|illegal|distance|cost");
    private static final Pattern LEADING = Pattern.compile(
            "move[sd]?|moving|carry|take|shift|slide|push|one|an?|the|stones?|extra|spare|of|grid|at|in|on|cell|then|next|first|finally|now|and|output|answer|sequence|path");

    private static final int WORDS_BEFORE_A_CELL = 12;

    private static final Pattern UNIT = Pattern.compile("stones?|units?|x|\u00d7|times|from");

    private final TokenStream tokens;
    private final CellParser cells;
    private final MoveParser moveParser;

    LeadingWords(TokenStream tokens, CellParser cells, MoveParser moveParser) {
        this.tokens = tokens;
        this.cells = cells;
        this.moveParser = moveParser;
    }

    static boolean meansSeveralStones(Token token) {
        return SEVERAL_STONES.matcher(token.text()).matches() || token.isMark("\u00d7");
    }

    /** Whether this word may not be dropped as the name of a type, though a bracket follows it. */
    static boolean hasMeaning(String word) {
        return word.matches(
                        "from|to|into|onto|stones?|up|down|left|right|north|south|east|west|[udlr]|swap|back|reverse|error")
                || SEVERAL_STONES.matcher(word).matches()
                || NOT_A_MOVE_WORDS.matcher(word).matches();
    }

    /** Whether a number that stands before this token is a number of stones. */
    static boolean isUnit(Token token) {
        return UNIT.matcher(token.text()).matches();
    }

    /** Returns whether there were any words to skip. */
    boolean skip() throws IOException {
        Token first = tokens.peek();
        boolean onlyKnownWords = true;
        boolean from = false;
        boolean one = false;
        boolean hasWords = false;
        while (!cells.startsAt(0) && !tokens.peek().opens() && !moveParser.startsWithDirection()) {
            if (tokens.peek().isLink() && cells.startsAt(moveParser.afterFillers(1))) {
                throw tokens.peek().unreadable("Write where the stone comes from first: from (2,1) to (2,2).");
            }
            Token token = take(first, one);
            // The plural is allowed in "Move 1 stones", which programs print, and in "one of the stones".
            one = token.isNumber() || token.is("one") || (one && (token.is("of") || token.is("the")));
            from |= token.is("from");
            onlyKnownWords &= token.isWord()
                    ? LEADING.matcher(token.text()).matches()
                    : token.isMark(":=,*") || tokens.peek().is("stone");
            hasWords = true;
        }
        if (!onlyKnownWords && !from && !moveParser.startsWithDirection()) {
            throw notAMove(first);
        }
        return hasWords;
    }

    private Token take(Token first, boolean afterOne) throws IOException {
        Token token = tokens.take();
        boolean otherNumber = token.isNumber() && (token.value() != 1 || token.kind() == Token.Kind.FRACTION);
        if ((token.is("stones") && !afterOne) || meansSeveralStones(token) || (otherNumber && isUnit(tokens.peek()))) {
            throw cellFollows() ? token.unreadable(ONE_STONE) : notAMove(first);
        }
        if (token.endsLine()
                || token.closes()
                || otherNumber
                || NOT_A_MOVE_WORDS.matcher(token.text()).matches()) {
            throw notAMove(first);
        }
        if (afterOne
                && tokens.peek().is("(")
                && tokens.peek(1).is("s")
                && tokens.peek(2).is(")")) {
            for (int skip = 3; skip > 0; skip--) {
                tokens.take();
            }
        }
        return token;
    }

    private boolean cellFollows() throws IOException {
        for (int distance = 0;
                distance < WORDS_BEFORE_A_CELL && !tokens.peek(distance).endsLine();
                distance++) {
            if (cells.startsAt(distance)) {
                return true;
            }
        }
        return false;
    }

    private static UnreadableException notAMove(Token first) {
        return first.unreadable("This line is not a move. " + CellParser.EXAMPLE + " Start a comment with #.");
    }
}
