package stones.grader.answer;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a line of moves with the words around them. A word is skipped only if it cannot change the meaning. */
final class SentenceParser {
    private static final String HIDDEN_MOVE =
            "Another move seems to start here, but it cannot be read. " + CellParser.EXAMPLE;
    private static final Pattern JOINING = Pattern.compile("[,;.|(]|and|then|on|move|it|one|an?|another|the|stone");
    private static final Pattern HOLDING = Pattern.compile(".* (has|have|holds|(cell|it) with|leav\\w+|contains|now)");
    private static final Pattern AMOUNT = Pattern.compile(".* (stones|count|amount|qty|quantity|flow|units)");

    private final TokenStream tokens;
    private final CellParser cells;
    private final LeadingWords leadingWords;
    private final MoveParser moveParser;
    private final MoveListParser listParser;

    SentenceParser(
            TokenStream tokens,
            CellParser cells,
            LeadingWords leadingWords,
            MoveParser moveParser,
            MoveListParser listParser) {
        this.tokens = tokens;
        this.cells = cells;
        this.leadingWords = leadingWords;
        this.moveParser = moveParser;
        this.listParser = listParser;
    }

    /** Reads to the end of the line. */
    void read() throws IOException {
        boolean hasWords = leadingWords.skip();
        do {
            if (listParser.startsHere()) {
                listParser.read();
                tokens.skipMarks(CellParser.SEPARATORS);
            } else {
                MoveParser.ParsedMove move = moveParser.read();
                if (move.linked() && (hasWords || move.bracketed())) {
                    readRestOfLine(move);
                } else {
                    listParser.skipSeparatorAfter(move, false);
                }
            }
            if (tokens.peek().is(".") && tokens.peek(1).endsLine()) {
                tokens.take();
            }
            if (!tokens.peek().endsLine() && !tokens.peek().opens() && !cells.startsAt(0)) {
                Token extra = tokens.peek();
                throw extra.unreadable(
                        LeadingWords.meansSeveralStones(extra) || extra.is("*")
                                ? LeadingWords.ONE_STONE
                                : extra.shown() + " follows a whole move. Remove it, or start a comment with #.");
            }
        } while (!tokens.peek().endsLine());
    }

    /** Reads what follows a move on its line: further moves, and remarks. Throws if a remark may hide a move. */
    private void readRestOfLine(MoveParser.ParsedMove first) throws IOException {
        MoveParser.ParsedMove last = first;
        boolean joined = true;
        @Nullable Token announcedMove = null;
        String previous = "";
        String words = "";
        while (!tokens.peek().endsLine()) {
            Token token = tokens.peek();
            boolean from = token.is("from") && cells.startsAt(moveParser.afterFillers(1));
            if (from
                    || moveParser.startsWithDirection()
                    || (joined && (moveParser.chainContinues() || cells.startsAt(0)))) {
                if (from) {
                    moveParser.skipLink();
                }
                last = token.isLink() ? moveParser.chain(last.from(), last.to()) : moveParser.read();
                joined = true;
                announcedMove = null;
                words = "";
            } else if (token.is("(")
                    && Direction.of(tokens.peek(1)) != null
                    && tokens.peek(2).is(")")) {
                skipMatchingDirection(last);
            } else if (remarkHidesMove()) {
                throw token.unreadable(HIDDEN_MOVE);
            } else if (cells.bracketedAt(0) || (token.isLink() && cells.startsAt(moveParser.afterFillers(1)))) {
                skipMatchingCell(last);
                words = " cell";
            } else {
                tokens.take();
                if (meansSeveralStones(token, words)) {
                    throw token.unreadable(LeadingWords.ONE_STONE);
                }
                if (joined
                        && ((token.isNumber() && !tokens.peek().isWord())
                                || (Direction.of(token) != null && !previous.equals("(")))) {
                    throw token.unreadable(token.shown()
                            + " follows a whole move. Give each move its own cell, or start a comment with #.");
                }
                announcedMove = token.is("then") || token.is("back") || token.is("followed") ? token : announcedMove;
                joined &= JOINING.matcher(token.text()).matches();
                if (token.isWord() || token.isNumber()) {
                    // Only the last two words are kept, because a line may be of any length.
                    words = words.substring(Math.max(0, words.lastIndexOf(' '))) + " " + token.text();
                }
            }
            previous = token.text();
        }
        if (announcedMove != null) {
            throw announcedMove.unreadable(HIDDEN_MOVE);
        }
    }

    private boolean remarkHidesMove() throws IOException {
        int end = cells.end(0);
        return end > 0
                && (cells.startsAt(end)
                        || (Direction.of(tokens.peek(end)) != null
                                && !tokens.peek(end + 1).isWord()));
    }

    private void skipMatchingDirection(MoveParser.ParsedMove last) throws IOException {
        tokens.take();
        Token word = tokens.take();
        tokens.take();
        requireNonNull(Direction.of(word)).requireMatches(last.from(), last.to(), word);
    }

    /** A remark may mention the move's own two cells. Any other cell could be part of a move that would be missed. */
    private void skipMatchingCell(MoveParser.ParsedMove last) throws IOException {
        Token where = tokens.peek();
        if (where.isLink() || !List.of(last.from(), last.to()).contains(cells.read())) {
            throw where.unreadable("This cell is not part of a move. " + CellParser.EXAMPLE);
        }
    }

    /** Whether the token just taken says that several stones are moved. The words are those before it. */
    private boolean meansSeveralStones(Token token, String words) throws IOException {
        if (HOLDING.matcher(words).matches() || token.is("x1")) {
            return false;
        }
        if (token.is("all") || token.is("both")) {
            return tokens.peek().is("stones") && !tokens.peek(1).isWord();
        }
        if (token.isNumber()) {
            boolean unexplained = words.isEmpty() && !tokens.peek().isWord();
            return token.value() != 1
                    && (unexplained
                            || LeadingWords.isUnit(tokens.peek())
                            || AMOUNT.matcher(words).matches());
        }
        return token.isMark("*") ? tokens.peek().isNumber() : LeadingWords.meansSeveralStones(token);
    }
}
