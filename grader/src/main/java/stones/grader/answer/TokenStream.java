package stones.grader.answer;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import stones.testcases.Limits;

/** The lexer's tokens, with look-ahead. Line ends inside brackets are skipped. */
final class TokenStream {
    private final Lexer lexer;
    private final List<Token> ahead = new ArrayList<>();
    private final Deque<Token> openBrackets = new ArrayDeque<>();

    private boolean atLineStart;

    TokenStream(Lexer lexer) {
        this.lexer = lexer;
    }

    long plainMoves(MoveListener listener) throws IOException {
        return ahead.isEmpty() ? lexer.plainMoves(listener) : 0;
    }

    Token peek() throws IOException {
        return peek(0);
    }

    /** Outside brackets this never looks past the end of the line, so that {@link #plainMoves} can read the next. */
    Token peek(int distance) throws IOException {
        for (int i = 0; ; ) {
            if (i == ahead.size()) {
                ahead.add(lexer.next());
            }
            Token token = ahead.get(i);
            if (token.kind() == Token.Kind.LINE_END && !openBrackets.isEmpty()) {
                ahead.remove(i);
            } else if (i++ == distance || token.endsLine()) {
                return token;
            }
        }
    }

    Token take() throws IOException {
        Token token = peek();
        if (token.kind() != Token.Kind.END) {
            ahead.remove(0);
        }
        atLineStart = token.endsLine();
        return token;
    }

    /** Skips any of these marks. Returns the last one skipped, or an empty string. */
    String skipMarks(String marks) throws IOException {
        String last = "";
        while (peek().isMark(marks)) {
            last = take().text();
        }
        return last;
    }

    /** For a line that could not be read. Its open brackets are given up, and its end may have been taken already. */
    void giveUpLine() throws IOException {
        openBrackets.clear();
        if (!atLineStart) {
            skipToLineEnd();
            take();
        }
    }

    void skipToLineEnd() throws IOException {
        while (!peek().endsLine()) {
            take();
        }
    }

    void open() throws IOException {
        if (openBrackets.size() == Limits.NESTING) {
            throw peek().unreadable("Brackets are nested more than " + Limits.NESTING + " deep here.");
        }
        openBrackets.push(take());
    }

    /** Takes the bracket that closes the innermost open one, if a closing bracket is next. */
    boolean close() throws IOException {
        Token opener = openBrackets.element();
        if (peek().kind() == Token.Kind.END) {
            throw opener.unreadable("This " + opener.shown() + " is never closed.");
        }
        if (!peek().closes()) {
            return false;
        }
        Token closer = take();
        if ("([{".indexOf(opener.text()) != ")]}".indexOf(closer.text())) {
            throw closer.unreadable("This " + closer.shown() + " does not match the " + opener.shown() + " before it.");
        }
        openBrackets.pop();
        return true;
    }
}
