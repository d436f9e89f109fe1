package stones.testcases.file;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import stones.testcases.LimitException;
import stones.testcases.Limits;
import stones.testcases.Words;

/** Opens the zips of one upload in memory, under limits that they all share. No entry is ever written to disk. */
public final class Unpacker {
    /** A class's download is a zip of students' zips. */
    public static final int MAX_DEPTH = 3;

    private static final Set<String> NOT_UNPACKED =
            Set.of("jar", "docx", "pptx", "ods", "odt", "odp", "numbers", "pages");
    private static final Pattern DOTS = Pattern.compile("(^|(?<=/))(\\.{0,2}/)++");

    private final BiConsumer<InputFile, String> unusable;
    private LongConsumer onProgress = bytes -> {};
    private long unpackedBytes;
    private long heldBytes;
    private int entries;

    /** The listener is told of each file that cannot be opened, and why. */
    public Unpacker(BiConsumer<InputFile, String> unusable) {
        this.unusable = unusable;
    }

    /** Reports the running total of unpacked bytes while it counts them, without keeping any. */
    public static void measure(List<InputFile> files, LongConsumer onProgress) {
        Unpacker unpacker = new Unpacker((file, why) -> {});
        unpacker.onProgress = onProgress;
        unpacker.unpack(files);
    }

    /** The same files, with each zip replaced by what it holds. A workbook stays whole. */
    public List<InputFile> unpack(List<InputFile> files) {
        return files.stream().flatMap(file -> unpack(file, MAX_DEPTH).stream()).toList();
    }

    /** Unpacks so many levels. If that is less than {@link #MAX_DEPTH}, deeper zips are returned unopened. */
    public List<InputFile> unpack(InputFile file, int levels) {
        List<InputFile> unpacked = new ArrayList<>();
        unpack(file, 0, levels, unpacked);
        return unpacked;
    }

    private void unpack(InputFile file, int depth, int levels, List<InputFile> into) {
        try {
            boolean keepWhole = file.isIgnorable() || NOT_UNPACKED.contains(file.extension());
            if (keepWhole || (depth == levels && levels < MAX_DEPTH) || !file.isZip()) {
                into.add(file);
                return;
            }
            List<InputFile> inside = entries(file);
            if (inside.stream().anyMatch(entry -> entry.path().endsWith("[Content_Types].xml"))) {
                into.add(file);
            } else if (depth == MAX_DEPTH) {
                unusable.accept(file, "Zips are nested more than " + MAX_DEPTH + " deep here. Unpack the inner ones.");
            } else {
                inside.forEach(entry -> unpack(entry, depth + 1, levels, into));
            }
        } catch (IOException e) {
            unusable.accept(file, "This file cannot be opened (" + Folders.explain(e) + "). Save or zip it again.");
        }
    }

    private List<InputFile> entries(InputFile file) throws IOException {
        byte[] bytes = file.bytes();
        heldBytes += bytes.length;
        if (heldBytes > Limits.FILE_BYTES * 3L / 2) {
            throw new LimitException(file.name(), Limits.FILE_BYTES / Limits.MIB + " MiB of zips");
        }
        ZipFile zip = open(bytes, file.name());
        List<InputFile> files = new ArrayList<>();
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            String path = DOTS.matcher(entry.getName().replace('\\', '/')).replaceAll("");
            if (path.isEmpty() || path.endsWith("/")) {
                continue;
            }
            if (entry.getGeneralPurposeBit().usesEncryption()) {
                throw new IOException("it is locked with a password");
            }
            if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
                throw new IOException("it uses a compression method other than Deflate");
            }
            InputFile.Content content = () -> zip.getInputStream(entry);
            verify(content, entry, file.name());
            files.add(
                    file.origin().isEmpty()
                            ? new InputFile(file.path(), path, content)
                            : new InputFile(file.origin(), file.path() + "/" + path, content));
        }
        return files;
    }

    private ZipFile open(byte[] bytes, String name) throws IOException {
        // Entries are counted by their directory signature, before the library builds an object for each.
        for (int i = 0; i + 3 < bytes.length; i++) {
            if (bytes[i] == 'P'
                    && bytes[i + 1] == 'K'
                    && bytes[i + 2] == 1
                    && bytes[i + 3] == 2
                    && ++entries > Limits.FILES) {
                throw new LimitException(name, Words.count(Limits.FILES, "file"));
            }
        }
        return Zips.open(bytes);
    }

    /**
     * Reads an entry through and discards it, to check its checksum and its real size. The declared size may be false.
     */
    private void verify(InputFile.Content content, ZipArchiveEntry entry, String zip) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(content.open(), new CRC32())) {
            byte[] buffer = new byte[(int) Math.max(512, Math.min(1 << 16, entry.getSize()))];
            for (int read = 0; read >= 0; read = in.read(buffer)) {
                unpackedBytes += read;
                onProgress.accept(unpackedBytes);
                if (unpackedBytes > Limits.UNPACKED_BYTES) {
                    throw new LimitException(zip, Limits.UNPACKED_BYTES / Limits.MIB + " MiB unpacked");
                }
            }
            if (in.getChecksum().getValue() != entry.getCrc()) {
                throw new IOException(Words.quote(entry.getName()) + " is damaged");
            }
        } catch (IllegalArgumentException e) {
            throw new IOException("the zip is damaged", e);
        }
    }
}
