package stones.grader.batch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.cli.CliHelper;

class ProgramRunnerTest extends BatchTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read r c; echo $((c - 1))   | ACCEPTED WRONG_COUNT
            echo 1; echo oops >&2; exit 7 | CRASHED CRASHED
            yes                         | OUTPUT_LIMIT OUTPUT_LIMIT
            true                        | UNREADABLE UNREADABLE
            """)
    void tellsWhatBecameOfAProgram(String script, String verdicts) {
        assertThat(verdicts(CliHelper.of("", "run", suite, "--format", "json", "--", "sh", "-c", script)))
                .containsExactly(verdicts.split(" "));
    }

    @Test
    @Timeout(60)
    @EnabledOnOs(OS.LINUX)
    void theTimeLimitEndsEvenAnOrphan() throws IOException {
        Path pids = folder.resolve("pids");
        CliHelper run = CliHelper.of(
                "",
                "run",
                suite,
                "--time-limit",
                "1",
                "--format",
                "json",
                "--",
                "sh",
                "-c",
                "(sleep 99 & echo $! >> " + pids + "); sleep 99");
        assertThat(verdicts(run)).containsExactly("TIME_LIMIT", "TIME_LIMIT");
        // A process that has been ended has no command, even before it is reaped.
        assertThat(Files.readAllLines(pids))
                .hasSize(2)
                .allMatch(pid -> ProcessHandle.of(Long.parseLong(pid))
                        .flatMap(process -> process.info().command())
                        .isEmpty());
    }

    @Test
    void savedAnswersGradeTheSame() {
        Path saved = folder.resolve("saved");
        CliHelper.of("", "run", suite, "--save", saved, "--", "echo", "3");
        assertThat(verdicts(CliHelper.of("", "grade", suite, saved, "--format", "json")))
                .containsExactly("WRONG_COUNT", "ACCEPTED");
    }

    @Test
    void aMissingProgramIsBadInput() {
        assertThat(CliHelper.of("", "run", suite, "--", "no-such-program").code())
                .isEqualTo(2);
    }

    @Test
    void aFailureShowsItsGrid() {
        assertThat(CliHelper.of("", "run", "@classic", "--", "echo", "3").out())
                .contains("two-piles: WRONG_COUNT\n    1 3 0\n    1 0 0\n    1 0 3\n")
                .doesNotContain("one-spare: ");
        JsonNode results = CliHelper.of("", "run", "@classic", "--format", "json", "--", "echo", "3")
                .json()
                .get("results");
        assertThat(results.get(0).has("grid")).isFalse();
        assertThat(results.get(1).get("grid")).hasToString("[[1,3,0],[1,0,0],[1,0,3]]");
    }
}
