package stones.grader.answer;

import java.io.IOException;
import java.io.Reader;
import java.nio.CharBuffer;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stones.testcases.file.TextReader;

/** Splits an answer into tokens, and skips spaces, quotation marks, comments, {@link Decoration} and blank lines. */
final class Lexer {
    private static final int MAX_TOKEN_TEXT = 48;
    private static final int LOOKAHEAD = 64;
    private static final String QUOTES = "\"'`\u2018\u2019\u201c\u201d\u201e";

    /** Word processors turn a minus into an en dash. */
    private static final String MINUS = "-\u2013";

    /** Word processors turn a typed arrow into one of these characters of the Wingdings and Symbol fonts. */
    private static final String FONT_ARROWS = "\uf0e0\uf0e8\uf0ae\uf0de";

    private static final Pattern LATEX_ARROW =
            Pattern.compile("\\\\(?:to|mapsto|implies|(?:[lL]ong)?[rR]ightarrow)(?![a-zA-Z])");

    /** The line that opens a Markdown code block counts as a comment too. */
    private static final Pattern COMMENT =
            Pattern.compile("//|#(?!" + TextReader.SPREADSHEET_ERROR + ")|```[a-z]++ *+\\n");

    private final Reader reader;
    private final Decoration decoration = new Decoration();
    private final char[] buffer = new char[1 << 13];
    private int at;
    private int end;
    private boolean ended;

    /** How many characters of the text came before the start of the buffer. */
    private long bufferOffset;

    /** The offset in the whole text at which the current line starts. */
    private long lineStart;

    private long line = 1;
    private boolean lineIsBlank = true;
    private boolean afterValue;

    /** True after "move" or "step", because the # in "Move #2" does not start a comment. */
    private boolean numberMayFollow;

    Lexer(Reader reader) {
        this.reader = reader;
    }

    /**
     * Reads lines of four small numbers without making tokens, since a long answer has millions of them. Must be called
     * at the start of a line. Returns how many it read, and leaves any other line for {@link #next}.
     */
    long plainMoves(MoveListener listener) throws IOException {
        long moves = 0;
        int[] numbers = new int[4];
        while (peek(0) >= 0) {
            int next = plainLine(buffer, at, end, numbers);
            if (next < 0) {
                break;
            }
            listener.move(numbers[0], numbers[1], numbers[2], numbers[3]);
            moves++;
            at = next;
        }
        if (moves > 0) {
            line += moves;
            lineStart = bufferOffset + at;
        }
        return moves;
    }

    /** Returns where the next line starts, or -1 if this line is not four small numbers. */
    private static int plainLine(char[] text, int start, int end, int[] numbers) {
        int at = start;
        for (int i = 0; i < 4; i++) {
            int first = at;
            int value = 0;
            char c = 0;
            while (at < end && (c = text[at++]) >= '0' && c <= '9') {
                value = value * 10 + (c - '0');
            }
            int digits = at - first - 1;
            if (digits < 1 || digits > 9 || (i == 3 ? c != '\n' : c != ' ' && c != ',' && c != '\t')) {
                return -1;
            }
            numbers[i] = value;
        }
        return at;
    }

    Token next() throws IOException {
        while (true) {
            int c = peek(0);
            long column = bufferOffset + at - lineStart + 1;
            if (c < 0) {
                if (decoration.isOpen()) {
                    throw new UnreadableException(line, column, "The answer ends before its brackets are closed.");
                }
                return new Token(Token.Kind.END, "", 0, line, column);
            } else if (c == '\n') {
                at++;
                lineStart = bufferOffset + at;
                line++;
                afterValue = false;
                if (!lineIsBlank) {
                    lineIsBlank = true;
                    return new Token(Token.Kind.LINE_END, "", 0, line - 1, column);
                }
            } else if (c == '#' && numberMayFollow && !lineIsBlank && isDigit(peek(1))) {
                at++;
            } else if ((c == '#' || c == '/' || c == '`') && commentIsNext()) {
                while (peek(0) >= 0 && peek(0) != '\n') {
                    at++;
                }
            } else if (Character.isWhitespace(c) || QUOTES.indexOf(c) >= 0) {
                at++;
                afterValue = false;
            } else if (c == '\\' && peek(1) == '\\') {
                // LaTeX's line break.
                at += 2;
                afterValue = false;
                return new Token(Token.Kind.LINE_END, "", 0, line, column);
            } else if (!skipDecoration(c)) {
                lineIsBlank = false;
                Token token = token((char) c, column);
                afterValue = token.isNumber() || token.closes() || token.isWord();
                numberMayFollow = token.is("move") || token.is("step");
                return token;
            }
        }
    }

    private boolean commentIsNext() {
        return COMMENT.matcher(ahead()).lookingAt();
    }

    private boolean skipDecoration(int next) {
        int skipped = isDigit(next) ? 0 : decoration.skip(ahead());
        at += skipped;
        return skipped > 0;
    }

    private CharSequence ahead() {
        return CharBuffer.wrap(buffer, at, Math.min(LOOKAHEAD, end - at));
    }

    /** Returns how many characters the arrow that starts here has, or 0 if none does. */
    private int arrowLength() throws IOException {
        if (peek(0) == '\\') {
            Matcher latex = LATEX_ARROW.matcher(ahead());
            return latex.lookingAt() ? latex.end() : 0;
        }
        int dashes = 0;
        while (dashes < 4 && "-=\u2013\u2014".indexOf(peek(dashes)) >= 0) {
            dashes++;
        }
        int head = peek(dashes) < 0 ? ' ' : Character.codePointAt(buffer, at + dashes, end);
        boolean pointsRight = head == '>'
                || FONT_ARROWS.indexOf(head) >= 0
                || (head >= '\u2190'
                        && String.valueOf(Character.getName(head))
                                .matches("(?!.*(LEFT|UP|DOWN|STROKE)).*RIGHTWARDS.* ARROW.*"));
        return pointsRight ? dashes + Character.charCount(head) : 0;
    }

    private Token token(char c, long column) throws IOException {
        if (isDigit(c) || ((MINUS.indexOf(c) >= 0 || c == '+' || c == '.') && !afterValue && isDigit(peek(1)))) {
            return number(column);
        }
        if (Character.isLetter(c)) {
            StringBuilder word = new StringBuilder();
            while (Character.isLetterOrDigit(peek(0)) || peek(0) == '_') {
                take(word);
            }
            return new Token(Token.Kind.WORD, word.toString().toLowerCase(Locale.ROOT), 0, line, column);
        }
        int arrow = arrowLength();
        if (arrow > 0) {
            at += arrow;
            return new Token(Token.Kind.ARROW, new String(buffer, at - arrow, arrow), 0, line, column);
        }
        at++;
        return new Token(Token.Kind.MARK, "\u060c\u3001".indexOf(c) >= 0 ? "," : String.valueOf(c), 0, line, column);
    }

    private Token number(long column) throws IOException {
        StringBuilder text = new StringBuilder();
        boolean negative = MINUS.indexOf(peek(0)) >= 0;
        if (negative || peek(0) == '+') {
            take(text);
        }
        Token.Kind kind = Token.Kind.NUMBER;
        long value = 0;
        while (isDigit(peek(0))) {
            int digit = Character.digit(take(text), 10);
            kind = value > (Long.MAX_VALUE - digit) / 10 ? Token.Kind.HUGE_NUMBER : kind;
            value = kind == Token.Kind.HUGE_NUMBER ? Long.MAX_VALUE : value * 10 + digit;
        }
        if (peek(0) == '.' && isDigit(peek(1))) {
            take(text);
            long decimals = 0;
            for (; isDigit(peek(0)); decimals++) {
                kind = Character.digit(take(text), 10) == 0 ? kind : Token.Kind.FRACTION;
            }
            // In much of the world 1.000 means a thousand, so it is not accepted as the whole number 1.
            kind = decimals == 3 ? Token.Kind.FRACTION : kind;
        }
        return new Token(kind, text.toString(), negative ? -value : value, line, column);
    }

    private char take(StringBuilder text) {
        if (text.length() < MAX_TOKEN_TEXT) {
            text.append(buffer[at]);
        }
        return buffer[at++];
    }

    /** Returns -1 past the end of the text. */
    private int peek(int ahead) throws IOException {
        if (end - at < LOOKAHEAD && !ended) {
            refill();
        }
        return at + ahead < end ? buffer[at + ahead] : -1;
    }

    private void refill() throws IOException {
        System.arraycopy(buffer, at, buffer, 0, end - at);
        bufferOffset += at;
        end -= at;
        at = 0;
        while (end < LOOKAHEAD && !ended) {
            int read = reader.read(buffer, end, buffer.length - end);
            ended = read < 0;
            end += Math.max(0, read);
        }
    }

    private static boolean isDigit(int c) {
        return Character.isDigit(c);
    }
}
