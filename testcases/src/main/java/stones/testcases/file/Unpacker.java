package stones.testcases.file;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.LongConsumer;
import java.util.regex.Pattern;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;
import java.util.zip.GZIPInputStream;
import java.util.zip.ZipEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.apache.commons.compress.compressors.gzip.GzipCompressorInputStream;
import stones.testcases.LimitException;
import stones.testcases.Limits;
import stones.testcases.Words;

/** Opens the zips, tar and gzip files of one upload in memory, under limits that they all share. No entry is ever written to disk. */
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

    /** The same files, with each archive replaced by what it holds. A workbook stays whole. */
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
            Optional<List<InputFile>> contents =
                    keepWhole || (depth == levels && levels < MAX_DEPTH) ? Optional.empty() : contents(file);
            if (contents.isEmpty()) {
                into.add(file);
                return;
            }
            List<InputFile> inside = contents.get();
            if (inside.stream().anyMatch(entry -> entry.path().endsWith("[Content_Types].xml"))) {
                into.add(file);
            } else if (depth == MAX_DEPTH) {
                unusable.accept(
                        file, "Archives are nested more than " + MAX_DEPTH + " deep here. Unpack the inner ones.");
            } else {
                inside.forEach(entry -> unpack(entry, depth + 1, levels, into));
            }
        } catch (IOException e) {
            unusable.accept(file, "This file cannot be opened (" + Folders.explain(e) + "). Save or zip it again.");
        }
    }

    /** Empty for a file that is no archive. */
    private Optional<List<InputFile>> contents(InputFile file) throws IOException {
        byte[] start = file.start();
        if (InputFile.isZip(start)) {
            return Optional.of(zipEntries(file));
        }
        if (!GzipCompressorInputStream.matches(start, start.length)) {
            return isTar(start) ? Optional.of(tarEntries(file)) : Optional.empty();
        }
        InputFile.Content unzipped = () -> new GZIPInputStream(file.content().open());
        verify(unzipped, 1 << 12, file.name());
        return Optional.of(
                isTar(InputFile.of("", unzipped).start())
                        ? tarEntries(new InputFile(file.origin(), file.path(), unzipped))
                        : List.of(new InputFile(file.origin(), file.path().replaceFirst("(?i)\\.gz$", ""), unzipped)));
    }

    private static boolean isTar(byte[] start) {
        return TarArchiveInputStream.matches(start, start.length);
    }

    private byte[] hold(InputFile archive) throws IOException {
        byte[] bytes = archive.bytes();
        heldBytes += bytes.length;
        if (heldBytes > Limits.FILE_BYTES * 3L / 2) {
            throw new LimitException(archive.name(), Limits.FILE_BYTES / Limits.MIB + " MiB of archives");
        }
        return bytes;
    }

    /** Each entry is a stretch of the archive's own bytes. */
    private List<InputFile> tarEntries(InputFile file) throws IOException {
        byte[] bytes = hold(file);
        ByteArrayInputStream rest = new ByteArrayInputStream(bytes);
        List<InputFile> files = new ArrayList<>();
        try (TarArchiveInputStream tar = new TarArchiveInputStream(rest, "UTF-8")) {
            for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
                countEntry(file.name());
                if (entry.isLink() || entry.isSymbolicLink() || entry.isSparse()) {
                    unusable.accept(
                            entryOf(file, entry.getName(), InputStream::nullInputStream),
                            "This is a link or a sparse file. Pack the plain file.");
                } else if (entry.isFile()) {
                    int offset = bytes.length - rest.available();
                    int size = Math.toIntExact(entry.getSize());
                    files.add(entryOf(file, entry.getName(), () -> new ByteArrayInputStream(bytes, offset, size)));
                }
            }
        } catch (IllegalArgumentException | ArithmeticException e) {
            throw new IOException("the archive is damaged", e);
        }
        return files;
    }

    private static InputFile entryOf(InputFile archive, String name, InputFile.Content content) {
        String path = DOTS.matcher(name.replace('\\', '/')).replaceAll("");
        return archive.origin().isEmpty()
                ? new InputFile(archive.path(), path, content)
                : new InputFile(archive.origin(), archive.path() + "/" + path, content);
    }

    private void countEntry(String archive) {
        if (++entries > Limits.FILES) {
            throw new LimitException(archive, Words.count(Limits.FILES, "file"));
        }
    }

    private List<InputFile> zipEntries(InputFile file) throws IOException {
        ZipFile zip = open(hold(file), file.name());
        List<InputFile> files = new ArrayList<>();
        for (ZipArchiveEntry entry : Collections.list(zip.getEntries())) {
            InputFile inside = entryOf(file, entry.getName(), () -> zip.getInputStream(entry));
            if (inside.baseName().isEmpty()) {
                continue;
            }
            if (entry.getGeneralPurposeBit().usesEncryption()) {
                throw new IOException("it is locked with a password");
            }
            if (entry.getMethod() != ZipEntry.STORED && entry.getMethod() != ZipEntry.DEFLATED) {
                throw new IOException("it uses a compression method other than Deflate");
            }
            if (verify(inside.content(), entry.getSize(), file.name()) != entry.getCrc()) {
                throw new IOException(Words.quote(entry.getName()) + " is damaged");
            }
            files.add(inside);
        }
        return files;
    }

    private ZipFile open(byte[] bytes, String name) throws IOException {
        // Entries are counted by their directory signature, before the library builds an object for each.
        for (int i = 0; i + 3 < bytes.length; i++) {
            if (bytes[i] == 'P' && bytes[i + 1] == 'K' && bytes[i + 2] == 1 && bytes[i + 3] == 2) {
                countEntry(name);
            }
        }
        return Zips.open(bytes);
    }

    /**
     * Reads an entry through and discards it, since its declared size may be false. Returns its checksum. */
    private long verify(InputFile.Content content, long likelySize, String archive) throws IOException {
        try (CheckedInputStream in = new CheckedInputStream(content.open(), new CRC32())) {
            byte[] buffer = new byte[(int) Math.max(512, Math.min(1 << 16, likelySize))];
            for (int read = 0; read >= 0; read = in.read(buffer)) {
                unpackedBytes += read;
                onProgress.accept(unpackedBytes);
                if (unpackedBytes > Limits.UNPACKED_BYTES) {
                    throw new LimitException(archive, Limits.UNPACKED_BYTES / Limits.MIB + " MiB unpacked");
                }
            }
            return in.getChecksum().getValue();
        } catch (IllegalArgumentException e) {
            throw new IOException("the zip is damaged", e);
        }
    }
}
