package stones.grader.export;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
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

    /** DMOJ's three modules are stood in for. */
    @Test
    void theDmojCheckerJudgesAndReportsOurOwnFaults() throws Exception {
        export("dmoj @classic --expect count");
        ProcessHelper judged = ProcessHelper.script(folder, """
                unzip -q p.zip && chmod -x check && mkdir dmoj && grep -c 'points: 1' init.yml
                echo 'class InternalError(Exception): pass' > dmoj/error.py
                echo 'def get_problem_root(name): return "."' > dmoj/judgeenv.py
                echo 'def CheckerResult(*fields): return fields[:3]' > dmoj/result.py
                python3 -c '
                from checker import check
                for output, jury in (b"1", b"1"), (b"2", b"1"), (b"\\xff", b"1"), (b"1", b"2"):
                    print(check(output, jury, judge_input=b"1 2\\n2 0\\n", point_value=5, problem_id="p", other=0))'""");

        assertThat(judged.out().lines())
                .containsExactly("25", "(True, 5, '')", "(False, 0, '')", "(False, 0, 'Wrong format')");
        assertThat(judged.err()).contains("InternalError", "The jury's answer says 2");
    }

    @Test
    void thePrairieLearnQuestionDrawsAGridAndGradesIt() throws Exception {
        Files.writeString(folder.resolve("two.txt"), "[[2,0]]\n[[0,2]]");
        export("prairielearn two.txt --expect either");
        String run = "; serverFilesCourse/*/grade.sh; cat results/results.json";
        ProcessHelper drawn = ProcessHelper.script(folder, """
                unzip -q p.zip && mkdir data student && PYTHONPATH=$(echo questions/*) python3 -c '
                import json, random, server
                for seed in range(20):
                    random.seed(seed)
                    data = {"params": {}}
                    server.generate(data)
                    print(data["params"]["drawing"])
                json.dump(data, open("data/data.json", "w"))'""");
        assertThat(drawn.out().lines().distinct()).containsExactlyInAnyOrder("2 0", "0 2");
        JsonNode info =
                Json.parse(Files.readString(folder.resolve("questions/stones-two-either/info.json")), JsonNode.class);
        assertThat(folder.resolve(
                        info.at("/externalGradingOptions/entrypoint").asText().replace("/grade/", "")))
                .isExecutable();

        assertThat(ProcessHelper.script(folder, "echo 1 > student/answer.txt" + run)
                        .out())
                .contains("\"score\":1");
        assertThat(ProcessHelper.script(folder, "echo 7 > student/answer.txt" + run)
                        .out())
                .contains("\"score\":0");
        assertThat(ProcessHelper.script(folder, "echo hm > student/answer.txt" + run)
                        .out())
                .contains("\"gradable\":false", "not a move");
        assertThat(ProcessHelper.script(folder, "rm data/data.json" + run).out())
                .contains("no fault of yours");
    }

    @Test
    void theCmsCheckerStartsInLittleAddressSpaceAndTakesAFourthArgument() throws Exception {
        export("checker cms --expect count");

        assertThat(ProcessHelper.script(
                                folder,
                                "printf '1 2\\n2 0\\n' > in; echo 1 > out; ulimit -v 976562; ./p.zip in out out more")
                        .out())
                .isEqualTo("1.0\n");
    }
}
