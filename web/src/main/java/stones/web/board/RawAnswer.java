package stones.web.board;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.util.function.Supplier;
import org.apache.commons.io.IOUtils;
import stones.reference.Grid;
import stones.testcases.file.TextReader;

/** An answer exactly as it was received. */
public final class RawAnswer {
    private final byte[] bytes;

    public RawAnswer(byte[] bytes) {
        this.bytes = bytes;
    }

    public static RawAnswer typed(String text) {
        return new RawAnswer(TextReader.encode(text));
    }

    public byte[] bytes() {
        return bytes;
    }

    public boolean hasSameTextAs(RawAnswer other) {
        return text().strip().equals(other.text().strip());
    }

    /** The text as the grader reads it, so that its lines and columns agree with the grader's messages. */
    public String text() {
        try (Reader reader = new TextReader(new ByteArrayInputStream(bytes))) {
            return IOUtils.toString(reader);
        } catch (UnsupportedEncodingException e) {
            // The verdict says that it cannot be read.
            return "";
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** On a board that is solved from the start, playing no move is the answer. The grid is loaded only for a blank one. */
    public RawAnswer onBoard(Supplier<Grid> grid) {
        return bytes.length == 0 && grid.get().emptyCount() == 0 ? typed("0") : this;
    }
}
