package stones.grader.answer;

import java.io.IOException;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Reads a line of moves with the words around them. Words are passed over only where they cannot change the meaning. */
final class Sentences {
    static final String ONE_STONE = "A move carries one stone. Write the move once for each stone.";

    private static final Pattern SEVERAL = Pattern.compile(
            "two|three|four|five|six|seven|eight|nine|ten|both|all|several|twice|thrice|x\\d*|times|again|repeat\\w*");
    private static final Pattern HEDGING = Pattern.compile(
            "not?|don|doesn|never|undo|cannot|can|skip\\w*|try\\w*|check\\w*|debug|invalid|illegal|distance|cost");
    private static final Pattern LEADING = Pattern.compile(
            "move[sd]?|moving|carry|take|shift|slide|push|one|an?|the|stone|at|in|on|cell|then|next|first|finally|now|and|output|answer|sequence|path");
    private static final Pattern JOINING = Pattern.compile("[,;.|(]|and|then|on|move|it|one|an?|another|the|stone");
    private static final Pattern HOLDING = Pattern.compile("has|have|holds|with|leav\\w+|contains|now");

    private final Tokens tokens;
    private final Cells cells;
    private final Runs runs;
    private final Lists lists;

    Sentences(Tokens tokens, Cells cells, Runs runs, Lists lists) {
        this.tokens = tokens;
        this.cells = cells;
        this.runs = runs;
        this.lists = lists;
    }

    /** Reads to the end of the line. */
    void read() throws IOException {
        boolean worded = lead();
        do {
            if (lists.startsHere()) {
                lists.read();
                tokens.skipMarks(Cells.SEPARATORS);
            } else {
                Runs.Run run = runs.read();
                if (run.linked() && (worded || run.bracketed())) {
                    tail(run);
                } else {
                    lists.passSeparatorAfter(run, false);
                }
            }
            if (tokens.peek().is(".") && tokens.peek(1).endsLine()) {
                tokens.take();
            }
            if (!tokens.peek().endsLine() && !tokens.peek().opens() && !cells.startsAt(0)) {
                Token extra = tokens.peek();
                throw extra.unreadable(
                        isSeveral(extra)
                                ? ONE_STONE
                                : extra.shown() + " follows a whole move. Remove it, or start a comment with #.");
            }
        } while (!tokens.peek().endsLine());
    }

    /** Passes the words before the first cell, and says whether there were any. */
    private boolean lead() throws IOException {
        Token first = tokens.peek();
        boolean familiar = true;
        boolean from = false;
        boolean worded = false;
        while (!cells.startsAt(0) && !tokens.peek().opens()) {
            if (tokens.peek().isLink() && cells.startsAt(runs.afterFillers(1))) {
                throw tokens.peek().unreadable("Write where the stone comes from first: from (2,1) to (2,2).");
            }
            Token token = tokens.take();
            if (token.is("stones")
                    || SEVERAL.matcher(token.text()).matches()
                    || (token.isNumber() && token.value() != 1 && countsStones())) {
                throw token.unreadable(ONE_STONE);
            }
            if (token.endsLine()
                    || HEDGING.matcher(token.text()).matches()
                    || (token.isNumber() && token.value() != 1)) {
                throw notAMove(first);
            }
            from |= token.is("from");
            familiar &= token.isWord()
                    ? LEADING.matcher(token.text()).matches()
                    : token.isMark(":=,*") || tokens.peek().is("stone");
            worded = true;
        }
        if (!familiar && !from) {
            throw notAMove(first);
        }
        return worded;
    }

    private static UnreadableException notAMove(Token first) {
        return first.unreadable("This line is not a move. " + Cells.EXAMPLE + " Start a comment with #.");
    }

    /** Further moves, and a remark that must not hide a move. */
    private void tail(Runs.Run first) throws IOException {
        Runs.Run last = first;
        boolean joined = true;
        @Nullable Token promise = null;
        String previous = "";
        while (!tokens.peek().endsLine()) {
            Token token = tokens.peek();
            boolean from = token.is("from") && cells.startsAt(runs.afterFillers(1));
            if (from || (joined && (runs.linksOn() || cells.startsAt(0)))) {
                if (from) {
                    runs.skipLink();
                }
                last = token.isLink() ? runs.chain(last.from(), last.to()) : runs.read();
                joined = true;
                promise = null;
            } else if (cells.bracketedAt(0) || (token.isLink() && cells.startsAt(runs.afterFillers(1)))) {
                passOwnCell(last);
            } else {
                tokens.take();
                if (isSeveral(token, previous)) {
                    throw token.unreadable(ONE_STONE);
                }
                if (joined
                        && ((token.isNumber() && !tokens.peek().isWord())
                                || (Direction.of(token) != null && !previous.equals("(")))) {
                    throw token.unreadable(token.shown()
                            + " follows a whole move. Give each move its own cell, or start a comment with #.");
                }
                promise = token.is("then") || token.is("back") ? token : promise;
                joined &= JOINING.matcher(token.text()).matches();
            }
            previous = token.text();
        }
        if (promise != null) {
            throw promise.unreadable("Another move seems to start here, but it cannot be read. " + Cells.EXAMPLE);
        }
    }

    /** A remark may speak of the move's own two cells. Any other cell may be a move that we would miss. */
    private void passOwnCell(Runs.Run last) throws IOException {
        Token where = tokens.peek();
        if (where.isLink() || !List.of(last.from(), last.to()).contains(cells.read())) {
            throw where.unreadable("This cell is not part of a move. " + Cells.EXAMPLE);
        }
    }

    private boolean isSeveral(Token token) {
        return SEVERAL.matcher(token.text()).matches() || token.isMark("*\u00d7");
    }

    /** The token has just been taken. */
    private boolean isSeveral(Token token, String previous) throws IOException {
        if (HOLDING.matcher(previous).matches() || token.is("x1") || token.is("all") || token.is("both")) {
            return false;
        }
        if (token.isNumber()) {
            return token.value() != 1 && (countsStones() || previous.matches("stones|count|amount"));
        }
        if (token.is("stones") || token.is("count") || token.is("amount")) {
            return tokens.peek().isMark(":=")
                    && tokens.peek(1).isNumber()
                    && tokens.peek(1).value() != 1;
        }
        return token.isMark("*") ? tokens.peek().isNumber() : isSeveral(token);
    }

    private boolean countsStones() throws IOException {
        return tokens.peek().text().matches("stones?|x|\u00d7|times|from");
    }
}
