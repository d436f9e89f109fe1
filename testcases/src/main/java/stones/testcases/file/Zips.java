package stones.testcases.file;

import java.io.IOException;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.utils.SeekableInMemoryByteChannel;

/** Opens a zip that is held in memory. */
final class Zips {
    private Zips() {}

    static ZipFile open(byte[] bytes) throws IOException {
        try {
            return ZipFile.builder()
                    .setSeekableByteChannel(new SeekableInMemoryByteChannel(bytes))
                    .get();
        } catch (IOException | RuntimeException e) {
            // The library reports some kinds of damage with unchecked exceptions.
            throw new IOException("the zip is damaged or cut short", e);
        }
    }
}
