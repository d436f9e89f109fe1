package stones.web.http;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import org.eclipse.jetty.http.HttpFields;
import org.eclipse.jetty.http.MultiPart;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.util.BufferUtil;
import org.jspecify.annotations.Nullable;
import stones.testcases.Words;
import stones.web.load.BusyException;
import stones.web.load.Spool;
import stones.web.load.Turn;

/** Splits a multipart body into its parts, which stay in a spool. */
final class Multipart extends MultiPart.AbstractPartsListener {
    private static final int MAX_PARTS = 5000;
    private static final int MAX_HEADER_BYTES = 2048;

    record Part(String name, String fileName, Spool spool, long start, long end) {
        long size() {
            return end - start;
        }
    }

    private final Spool spool = Turn.spool();
    private final List<Part> parts = new ArrayList<>();
    private boolean complete;
    private boolean failed;
    private boolean diskFull;

    private Multipart() {}

    static List<Part> split(String contentType, InputStream body) throws IOException {
        Multipart listener = new Multipart();
        MultiPart.Parser parser =
                new MultiPart.Parser(requireNonNullElse(MultiPart.extractBoundary(contentType), "-"), listener);
        parser.setMaxParts(MAX_PARTS);
        parser.setPartHeadersMaxLength(MAX_HEADER_BYTES);
        do {
            byte[] piece = body.readNBytes(1 << 14);
            parser.parse(Content.Chunk.from(ByteBuffer.wrap(piece), body.available() == 0));
        } while (body.available() > 0 && !listener.complete && !listener.failed);
        if (listener.diskFull) {
            throw new BusyException();
        }
        if (!listener.complete || listener.failed) {
            throw new Refusal(
                    400,
                    "The form is cut short or malformed, or has more than " + Words.count(MAX_PARTS, "part") + ".");
        }
        return listener.parts;
    }

    @Override
    public void onPartContent(Content.Chunk chunk) {
        byte[] bytes = BufferUtil.toArray(chunk.getByteBuffer());
        try {
            spool.write(bytes, 0, bytes.length);
        } catch (BusyException e) {
            // The parser would swallow it.
            diskFull = true;
        }
    }

    @Override
    public void onPart(@Nullable String name, @Nullable String fileName, HttpFields headers) {
        long start = parts.isEmpty() ? 0 : parts.get(parts.size() - 1).end;
        parts.add(new Part(String.valueOf(name), requireNonNullElse(fileName, ""), spool, start, spool.size()));
    }

    @Override
    public void onComplete() {
        complete = true;
    }

    @Override
    public void onFailure(Throwable failure) {
        failed = true;
    }
}
