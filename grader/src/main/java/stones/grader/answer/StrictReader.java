package stones.grader.answer;

import java.io.IOException;
import java.io.InputStream;

/** Reads an answer as contest statements ask for it: the count, then four numbers a move, with any white space between. */
public final class StrictReader {
    private static final int END = -1;

    private final InputStream in;
    private final byte[] buffer = new byte[1 << 14];
    private int at;
    private int end;
    private long line = 1;
    private long column;
    private long tokenLine = 1;
    private long tokenColumn = 1;
    private int next;

    public StrictReader(InputStream in) throws IOException {
        this.in = in;
        end = in.readNBytes(buffer, 0, 3);
        boolean byteOrderMark =
                end == 3 && buffer[0] == (byte) 0xef && buffer[1] == (byte) 0xbb && buffer[2] == (byte) 0xbf;
        at = byteOrderMark ? 3 : 0;
        advance();
    }

    /** Implements {@link Answer.Notation}. Unless a count is expected, the answer is read as a sequence. */
    public static Answer read(InputStream in, Expect expect, MoveListener listener) throws IOException {
        StrictReader reader = new StrictReader(in);
        long count = reader.number("the number of moves");
        if (count < 0 || count == Long.MAX_VALUE) {
            throw reader.unreadable("This cannot be a number of moves.");
        }
        for (long move = 0; expect != Expect.COUNT && move < count; move++) {
            listener.move(reader.coordinate(), reader.coordinate(), reader.coordinate(), reader.coordinate());
        }
        if (reader.hasMore()) {
            throw reader.unreadable(
                    expect == Expect.COUNT
                            ? "Only the number of moves is asked for, but more follows it."
                            : "More follows the last of the announced moves.");
        }
        return expect == Expect.COUNT ? new Answer.Count(count) : new Answer.Sequence();
    }

    /** Skips white space, and returns whether a token follows. */
    public boolean hasMore() throws IOException {
        while (isSpace(next)) {
            advance();
        }
        tokenLine = line;
        tokenColumn = Math.max(1, column);
        return next != END;
    }

    /** The line of the token that was last looked at. */
    public long line() {
        return tokenLine;
    }

    /** Reads a whole number with no plus sign and no leading zero. A huge value is clamped to the range of a long. */
    public long number(String what) throws IOException {
        if (!hasMore()) {
            throw unreadable("The output ends where " + what + " should be.");
        }
        boolean negative = next == '-';
        if (negative) {
            advance();
        }
        boolean zeroFirst = next == '0';
        long value = 0;
        long digits = 0;
        for (; next >= '0' && next <= '9'; advance()) {
            value = value > (Long.MAX_VALUE - 9) / 10 ? Long.MAX_VALUE : value * 10 + (next - '0');
            digits++;
        }
        if (digits == 0 || (zeroFirst && (negative || digits > 1)) || (next != END && !isSpace(next))) {
            throw unreadable("This should be " + what + ", as a plain whole number.");
        }
        return negative ? -value : value;
    }

    private int coordinate() throws IOException {
        return (int) Math.max(
                -MoveListener.MAX_COORDINATE,
                Math.min(MoveListener.MAX_COORDINATE, number("a row or a column of an announced move")));
    }

    private UnreadableException unreadable(String cause) {
        return new UnreadableException(tokenLine, tokenColumn, cause);
    }

    private void advance() throws IOException {
        if (next == '\n') {
            line++;
            column = 0;
        }
        if (at == end) {
            at = 0;
            end = Math.max(0, in.read(buffer));
        }
        next = at < end ? buffer[at++] & 0xff : END;
        column++;
    }

    private static boolean isSpace(int c) {
        return c == ' ' || (c >= '\t' && c <= '\r');
    }
}
