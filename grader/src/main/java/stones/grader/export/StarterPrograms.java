package stones.grader.export;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import java.util.Map;
import stones.testcases.write.ZipWriter;

/** Programs for students to start from: each reads a case, and calls an empty {@code minimumMoves(grid)}. */
public record StarterPrograms() implements Export {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        try (ZipWriter zip = new ZipWriter(out)) {
            for (String name : List.of("README.txt", "stones.py", "stones.go", "Stones.java", "stones.cpp")) {
                PackageFiles.add(zip, name, "starters/" + name, Map.of());
            }
        }
    }
}
