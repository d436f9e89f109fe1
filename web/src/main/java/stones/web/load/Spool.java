package stones.web.load;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * Bytes on their way from or to a client: in memory while they are few, and then in a temporary file that has no name.
 * So a slow client holds no heap and no place in a lane. A disk that is full is a {@link BusyException}.
 */
public final class Spool extends OutputStream {
    private static final Logger LOG = LoggerFactory.getLogger(Spool.class);

    private byte[] tail = new byte[0];
    private int tailLength;
    private @Nullable FileChannel file;
    private long filed;

    public long size() {
        return filed + tailLength;
    }

    @Override
    public void write(int one) {
        write(new byte[] {(byte) one}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        if (tailLength + length > Lane.LIGHT.maxSize) {
            append(ByteBuffer.wrap(tail, 0, tailLength));
            tailLength = 0;
            // In pieces, since the JDK keeps a native buffer as large as each thread's largest write.
            for (int done = 0; done < length; done += 1 << 16) {
                append(ByteBuffer.wrap(bytes, offset + done, Math.min(1 << 16, length - done)));
            }
            return;
        }
        if (tailLength + length > tail.length) {
            tail = Arrays.copyOf(tail, Math.max(2 * tail.length, tailLength + length));
        }
        System.arraycopy(bytes, offset, tail, tailLength, length);
        tailLength += length;
    }

    private void append(ByteBuffer bytes) {
        try {
            if (file == null) {
                file = FileChannel.open(
                        Files.createTempFile("stones", ""),
                        StandardOpenOption.READ,
                        StandardOpenOption.WRITE,
                        StandardOpenOption.DELETE_ON_CLOSE);
            }
            while (bytes.hasRemaining()) {
                filed += file.write(bytes, filed);
            }
        } catch (IOException e) {
            LOG.error("A temporary file cannot be written: {}", e.toString());
            throw new BusyException();
        }
    }

    /** What is available is all that is left. */
    public InputStream read(long start, long end) {
        return new InputStream() {
            private long at = start;

            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 0xff;
            }

            @Override
            public int read(byte[] into, int offset, int length) throws IOException {
                int count = Math.min(Math.min(length, 1 << 16), available());
                if (count == 0) {
                    return length == 0 ? 0 : -1;
                }
                if (at < filed) {
                    count = requireNonNull(file).read(ByteBuffer.wrap(into, offset, count), at);
                } else {
                    System.arraycopy(tail, (int) (at - filed), into, offset, count);
                }
                at += count;
                return count;
            }

            @Override
            public int available() {
                return (int) Math.min(Integer.MAX_VALUE, end - at);
            }
        };
    }

    public byte[] bytes(long start, long end) {
        byte[] bytes = new byte[Math.toIntExact(end - start)];
        try (InputStream in = read(start, end)) {
            in.readNBytes(bytes, 0, bytes.length);
            return bytes;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Not {@link #close}, which a writer may call when it has written all. */
    public void discard() {
        try {
            if (file != null) {
                file.close();
            }
        } catch (IOException e) {
            LOG.warn("A temporary file cannot be closed: {}", e.toString());
        }
    }
}
