package stones.testcases.file;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.Charset;
import java.nio.charset.CharsetDecoder;
import java.nio.charset.CoderResult;
import java.nio.charset.CodingErrorAction;
import java.nio.charset.StandardCharsets;

/**
 * The one place where people's bytes become text, as a stream. It takes UTF-8, UTF-16 and Windows-1252. Every line end
 * becomes {@code \n} and every kind of space a plain one, and the invisible marks that pasting adds are dropped.
 */
public final class TextReader extends Reader {
    /** A pattern for what follows the "#" of a spreadsheet's error value, which must not pass for a comment. */
    public static final String SPREADSHEET_ERROR = "N/A|(?:DIV/0|NULL|NUM|REF|SPILL|VALUE)!|NAME\\?";

    private static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private final InputStream in;
    private final ByteBuffer bytes;
    private final CharsetDecoder decoder;
    private boolean ended;
    private boolean afterReturn;

    public TextReader(InputStream in) throws IOException {
        this.in = in;
        byte[] start = in.readNBytes(256);
        ended = start.length < 256;
        bytes = ended
                ? ByteBuffer.wrap(start)
                : ByteBuffer.allocate(1 << 16).put(start).flip();
        Charset charset = charsetOf(start);
        decoder = charset.newDecoder()
                .onMalformedInput(charset.equals(UTF_8) ? CodingErrorAction.REPORT : CodingErrorAction.REPLACE);
    }

    /** The same cleaning for text that is already decoded, such as a workbook's. */
    public static String clean(String text) {
        if (text.chars().allMatch(c -> c >= ' ' && c <= '~')) {
            return text;
        }
        try (Reader reader = new TextReader(new ByteArrayInputStream(text.getBytes(UTF_8)))) {
            StringWriter cleaned = new StringWriter();
            reader.transferTo(cleaned);
            return cleaned.toString();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static Charset charsetOf(byte[] start) {
        if (start.length < 2) {
            return UTF_8;
        }
        int mark = ((start[0] & 0xff) << 8) | (start[1] & 0xff);
        int[] zeros = new int[2];
        for (int i = 0; i < start.length; i++) {
            zeros[i % 2] += start[i] == 0 ? 1 : 0;
        }
        // Without a byte-order mark, UTF-16 shows as a zero beside most letters.
        boolean even = start.length % 2 == 0 && start.length > 2;
        if (mark == 0xfffe || (even && zeros[0] == 0 && zeros[1] > start.length / 4)) {
            return StandardCharsets.UTF_16LE;
        }
        if (mark == 0xfeff || (even && zeros[1] == 0 && zeros[0] > start.length / 4)) {
            return StandardCharsets.UTF_16BE;
        }
        return UTF_8;
    }

    /** Needs room for two characters, as one code point may take two. */
    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        while (true) {
            int first = bytes.position();
            CharBuffer decoded = CharBuffer.wrap(into, offset, length);
            CoderResult result = decoder.decode(bytes, decoded, ended);
            while (result.isError() && decoded.hasRemaining()) {
                decoded.put(new String(new byte[] {bytes.get()}, WINDOWS_1252));
                result = decoder.decode(bytes, decoded, ended);
            }
            int count = (isPlain(first, bytes.position())
                            ? decoded.position()
                            : normalize(into, offset, decoded.position()))
                    - offset;
            if (count > 0) {
                return count;
            }
            if (result.isUnderflow()) {
                if (ended) {
                    return -1;
                }
                refill();
            } else if (decoded.position() == offset) {
                throw new IllegalArgumentException("no room for a character");
            }
        }
    }

    private void refill() throws IOException {
        bytes.compact();
        int read = in.read(bytes.array(), bytes.position(), bytes.remaining());
        ended = read < 0;
        bytes.position(bytes.position() + Math.max(0, read)).flip();
    }

    /** Cleans in place, and returns the new end. */
    private int normalize(char[] text, int start, int end) {
        int kept = start;

        for (int i = start; i < end; i++) {
            char c = text[i];
            boolean secondHalfOfLineEnd = afterReturn && c == '\n';
            afterReturn = c == '\r';
            if (!secondHalfOfLineEnd && !isInvisible(c)) {
                text[kept++] = plain(c);
            }
        }
        return kept;
    }

    /** Whether these bytes are ASCII that needs no cleaning. Eight at a time, as most text is so, and some is very long. */
    private boolean isPlain(int start, int end) {
        if (afterReturn || end - start < Long.BYTES || !decoder.charset().equals(UTF_8)) {
            return false;
        }
        long ones = 0x0101010101010101L;
        long suspect = 0;
        for (int i = start; i < end; i += Long.BYTES) {
            long word = bytes.getLong(Math.min(i, end - Long.BYTES));
            // Subtracting 1 sets the top bit of a byte that the XOR has made 0.
            suspect |= word | ((word ^ (ones * '\r')) - ones) | ((word ^ (ones * 0x1a)) - ones);
        }
        return (suspect & (ones << 7)) == 0;
    }

    private static boolean isInvisible(char c) {
        return c == 0x1a || (c > 0x7f && (Character.getType(c) == Character.FORMAT || c == 0xfe0f));
    }

    private static char plain(char c) {
        if (c == '\r' || c == 0x85 || c == 0x2028 || c == 0x2029) {
            return '\n';
        }
        if (c <= 0x7f) {
            return c;
        }
        if (c >= 0xff01 && c <= 0xff5e) {
            // The full-width digits and punctuation of East Asian keyboards.
            return (char) (c - 0xff01 + '!');
        }
        if (c == '\u2212') {
            return '-';
        }
        return Character.isSpaceChar(c) ? ' ' : c;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
