package stones.grader.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.ProcessHelper;
import stones.testcases.Json;

/** Runs the unzipped packages' own scripts and programs. Without g++ and unzip this is skipped, unless CI is set. */
@Timeout(240)
class PackagesIT {
    @TempDir
    Path folder;

    @BeforeEach
    void requireTools() throws Exception {
        assumeTrue(
                ProcessHelper.script(folder, "command -v g++ && command -v unzip")
                                        .code()
                                == 0
                        || System.getenv("CI") != null,
                "g++ or unzip is not installed");
    }

    private void export(String arguments) throws Exception {
        assertThat(ProcessHelper.stones(folder, new byte[0], "export " + arguments + " --to p.zip")
                        .code())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"@larger, sequence", "@scale, count"})
    void theIcpcPackageJudgesItsOwnSubmissions(String suite, String expect) throws Exception {
        export("icpc " + suite + " --expect " + expect);
        ProcessHelper judged = ProcessHelper.script(folder, """
                unzip -q p.zip && mkdir feedback && (cd output_validators/stones && ./build) || exit 1
                for source in input_validators/validate submissions/accepted/flow submissions/wrong_answer/greedy; do
                    g++ -O1 -o "${source##*/}" "$source.cpp" || exit 1
                done
                for input in data/*/*.in; do
                    ./validate < "$input"; echo "validate $?"
                    for program in flow greedy; do
                        ./$program < "$input" | output_validators/stones/run "$input" "${input%.in}.ans" feedback/; echo "$program $?"
                    done
                done
                for bad in '1 2\\n2  0\\n' '1 2\\n02 0\\n' '1 2\\n2 0' '1 2\\n2 1\\n' '1 2\\n2 0\\n\\n'; do
                    printf "$bad" | ./validate; echo "bad $?"
                done""");
        assertThat(judged.out().lines().distinct())
                .as(judged.err())
                .containsExactlyInAnyOrder("validate 42", "flow 42", "greedy 42", "greedy 43", "bad 43");
    }

    @Test
    void theAutograderWritesResultsOnEveryPath() throws Exception {
        export("gradescope @classic --expect count");
        String run = "; ./run_autograder; cat results/results.json";
        JsonNode graded = Json.parse(
                ProcessHelper.script(
                                folder,
                                "unzip -q p.zip -d source; cp -p source/run_autograder .; mkdir -p submission/hw; cd submission/hw;"
                                        + "echo 3 > one-spare.txt; echo 12 > corner.out; echo x > notes.md; echo PK > bad.zip; cd ../.."
                                        + run)
                        .out(),
                JsonNode.class);
        assertThat(graded.get("score").asDouble()).isEqualTo(4);
        assertThat(graded.get("tests").findValuesAsText("status")).hasSize(25).containsOnlyOnce("passed");
        assertThat(graded.at("/tests/3/output").asText())
                .contains("WRONG_COUNT")
                .doesNotContain("18");
        assertThat(graded.get("output").asText()).contains("notes.md");

        for (String mishap : List.of("rm -r submission/hw", "rmdir submission", "echo > source/stones-grader.jar")) {
            assertThat(Json.parse(ProcessHelper.script(folder, mishap + run).out(), JsonNode.class)
                            .get("score")
                            .asText())
                    .as(mishap)
                    .matches("0(\\.0)?");
        }
    }
}
