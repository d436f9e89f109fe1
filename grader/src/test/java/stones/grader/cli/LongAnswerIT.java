package stones.grader.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import stones.grader.ProcessHelper;

@Timeout(120)
class LongAnswerIT {
    @Test
    void checkStreamsAnAnswerThatIsLargerThanItsHeap(@TempDir Path folder) throws Exception {
        // A pile at the end of one row takes 4000 * 3999 / 2 moves, which is over 100 MB of text.
        Files.writeString(folder.resolve("in"), "1 4000\n4000" + " 0".repeat(3999) + "\n");
        String stones = "'" + ProcessHelper.JAVA + "' -Xmx64m -jar '" + ProcessHelper.JAR + "'";
        ProcessHelper check = ProcessHelper.script(folder, stones + " solve in --moves | " + stones + " check in -");
        assertThat(check.out()).as(check.err()).startsWith("ACCEPTED: You solved the grid in 7998000 moves");
    }
}
