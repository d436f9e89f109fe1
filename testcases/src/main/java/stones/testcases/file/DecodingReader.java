package stones.testcases.file;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.Reader;
import java.io.UnsupportedEncodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import org.mozilla.universalchardet.ReaderFactory;
import org.mozilla.universalchardet.UnicodeBOMInputStream;

/**
 * Turns bytes into characters with juniversalchardet, which works out the encoding. The library decodes arrays and
 * files but not streams, so a long stream is handed to it one block at a time. That keeps memory constant, and a
 * character that comes after megabytes of ASCII is still seen by the library.
 */
final class DecodingReader extends Reader {
    /** Nearly every file fits in one block. The size is even, so that a block holds whole UTF-16 units. */
    static final int BLOCK_BYTES = 1 << 20;

    static final Charset WINDOWS_1252 = Charset.forName("windows-1252");

    private final InputStream in;

    /** The stream's byte-order mark, if it has one. It is repeated before each later block. */
    private byte[] mark = {};

    private Reader block;
    private boolean ended;

    DecodingReader(InputStream in) throws IOException {
        this.in = in;
        byte[] first = nextBlock();
        mark = new UnicodeBOMInputStream(new ByteArrayInputStream(first))
                .getBOM()
                .getBytes();
        block = decode(first);
    }

    @Override
    public int read(char[] into, int offset, int length) throws IOException {
        int count = block.read(into, offset, length);
        while (count < 0 && !ended) {
            block = decode(nextBlock());
            count = block.read(into, offset, length);
        }
        return count;
    }

    private Reader decode(byte[] bytes) throws IOException {
        if (bytes.length == mark.length) {
            // The library would read a byte-order mark with nothing after it as two letters.
            return Reader.nullReader();
        }
        try {
            return ReaderFactory.createBufferedReader(bytes, WINDOWS_1252);
        } catch (UnsupportedCharsetException e) {
            // The library recognizes a few encodings that Java cannot decode.
            throw new UnsupportedEncodingException("the text seems to be in " + e.getCharsetName() + ", not in UTF-8");
        }
    }

    /** Extends a block until it ends in two ASCII bytes, so that no character is cut in half, up to twice its size. */
    private byte[] nextBlock() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.writeBytes(mark);
        for (int wanted = BLOCK_BYTES; bytes.size() < 2 * BLOCK_BYTES; wanted = 4) {
            byte[] piece = in.readNBytes(wanted);
            bytes.writeBytes(piece);
            ended = piece.length < wanted;
            if (ended || (piece[wanted - 2] >= 0 && piece[wanted - 1] >= 0)) {
                break;
            }
        }
        return bytes.toByteArray();
    }

    @Override
    public void close() throws IOException {
        in.close();
    }
}
