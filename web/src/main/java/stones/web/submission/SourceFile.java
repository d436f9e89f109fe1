package stones.web.submission;

import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import stones.testcases.Limits;
import stones.testcases.Problem;
import stones.testcases.file.InputFile;
import stones.web.suite.board.RawAnswer;

/** One file of a student's program, as it is shown and downloaded. */
public final class SourceFile {
    private static final int MAX_FILES = 50;
    private static final int MAX_BYTES = Limits.MIB;

    private final String name;
    private final RawAnswer content;

    public SourceFile(String name, RawAnswer content) {
        this.name = name;
        this.content = content;
    }

    /** Reads an upload's source files, and adds a problem for whatever keeps them from being stored. */
    public static List<SourceFile> readAll(List<InputFile> files, List<Problem> problems) throws IOException {
        int folder = InputFile.commonFolder(files.stream().map(InputFile::path).toList());
        Map<String, SourceFile> byName = new TreeMap<>();
        long bytes = 0;
        for (InputFile file : files) {
            SourceFile source = new SourceFile(safePath(file.path().substring(folder)), RawAnswer.of(file));
            bytes += source.content().length;
            if (bytes > MAX_BYTES || byName.size() == MAX_FILES) {
                problems.add(new Problem(
                        file.name(),
                        0,
                        "The source may have up to " + MAX_FILES + " files and " + MAX_BYTES / Limits.MIB
                                + " MiB. Send only what you wrote."));
                return List.of();
            }
            if (byName.put(source.name, source) != null) {
                problems.add(new Problem(file.name(), 0, "Two source files have this name. Keep one."));
            }
        }
        return List.copyOf(byName.values());
    }

    /** The name will be a path in the zip that staff unpack, so it must not lead out of the student's folder. */
    private static String safePath(String path) {
        String plain = path.replaceAll("[^\\p{L}\\p{N}/._+-]", "_");
        return plain.substring(Math.max(0, plain.length() - 200)).replaceAll("(^|/)[./]+", "$1");
    }

    public String name() {
        return name;
    }

    public byte[] content() {
        return content.bytes();
    }

    @Nullable
    String charsetName() {
        return content.charsetName();
    }

    public String text() {
        return content.text();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof SourceFile file && name.equals(file.name) && Arrays.equals(content(), file.content());
    }

    @Override
    public int hashCode() {
        return name.hashCode();
    }
}
