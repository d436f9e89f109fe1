package stones.grader.export;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import stones.testcases.write.ZipWriter;

/** Programs for students to start from: each reads a case, and calls an empty {@code minimumMoves(grid)}. */
public record StarterPrograms() implements Export {
    private static final List<String> NAMES =
            List.of("README.txt", "stones.py", "stones.go", "Stones.java", "stones.cpp");

    @Override
    public void writeTo(OutputStream out) throws IOException {
        try (ZipWriter zip = new ZipWriter(out)) {
            for (String name : NAMES) {
                PackageFiles.add(zip, name, "starters/" + name, Map.of());
            }
        }
    }

    public static List<String> texts() {
        List<String> texts = new ArrayList<>();
        try {
            for (String name : NAMES) {
                texts.add(PackageFiles.template("starters/" + name, Map.of()));
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return texts;
    }
}
