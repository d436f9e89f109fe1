package stones.grader.batch;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import stones.grader.cli.CliHelper;

/** Gives each test a folder with a suite of two cases. */
abstract class BatchTestBase {
    @TempDir
    Path folder;

    Path suite;

    @BeforeEach
    void writeSuite() throws IOException {
        suite = write("suite.json", "[{\"name\":\"a\",\"grid\":[[2,0]]},{\"name\":\"hard-b\",\"grid\":[[3,0,0]]}]");
    }

    Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    static List<String> verdicts(CliHelper run) {
        return run.json()
                .get("results")
                .valueStream()
                .map(result -> (result.path("student").asText() + " "
                                + result.get("verdict").asText())
                        .strip())
                .toList();
    }
}
