package stones.testcases.write;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.Closeable;
import java.io.IOException;
import java.io.OutputStream;
import java.time.LocalDateTime;
import java.time.ZoneId;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Writes a zip that is the same on every run, and keeps executable bits, which the JDK's own writer cannot. */
public final class ZipWriter implements FileSink, Closeable {
    private static final LocalDateTime FIXED_TIME = LocalDateTime.of(2026, 1, 1, 12, 0);

    private final ZipArchiveOutputStream zip;

    public ZipWriter(OutputStream out) {
        zip = new ZipArchiveOutputStream(out);
    }

    @Override
    public void add(String name, String text) throws IOException {
        add(name, text.getBytes(UTF_8), false);
    }

    public void add(String name, byte[] bytes, boolean executable) throws IOException {
        ZipArchiveEntry entry = new ZipArchiveEntry(name);
        // A zip stores local time, so the fixed time is converted in the local zone.
        entry.setTime(FIXED_TIME.atZone(ZoneId.systemDefault()).toInstant().toEpochMilli());
        entry.setUnixMode(executable ? 0100755 : 0100644);
        zip.putArchiveEntry(entry);
        zip.write(bytes);
        zip.closeArchiveEntry();
    }

    /** Leaves the underlying stream open. */
    @Override
    public void close() throws IOException {
        zip.finish();
    }
}
