package stones.grader.batch;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.cli.CliHelper;

class EvaluationTest extends BatchTestBase {
    private static final String LINES = """
            {"case": "a", "answer": "So it is \\\\boxed{1}.", "model": "x", "cost": 0.10, "logit": NaN}
            {"case": "a", "answer": 2, "model": "y", "count": "theirs"}
            {"case": "a", "answer"

            {"case": "gone", "answer": 1}
            {"case": "hard-b", "answer": [[0,0,0,1],[0,0,0,1],[0,1,0,2]], "model": "x"}
            {"case": "hard-b", "answer": null, "model": "y"}
            """;

    private CliHelper grade(String lines, String... options) throws IOException {
        return CliHelper.of(
                "",
                Stream.concat(Stream.of("grade", suite, write("answers.jsonl", lines)), Stream.of(options))
                        .toArray());
    }

    @Test
    void eachLineComesBackInOrderWithItsOwnFields() throws IOException {
        CliHelper run = grade(LINES, "--extract", "--format", "jsonl");

        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out().lines())
                .satisfiesExactly(
                        line -> assertThat(line).contains("\"cost\":0.10,\"logit\":NaN,\"verdict\":\"ACCEPTED\""),
                        line -> assertThat(line).contains("WRONG_COUNT", "\"count\":2", "\"given_count\":\"theirs\""),
                        line -> assertThat(line).contains("answers.jsonl:3: This line is not valid JSON"),
                        line -> assertThat(line).contains("answers.jsonl:5: There is no case"),
                        line -> assertThat(line).contains("ACCEPTED", "\"moves\":3"),
                        line -> assertThat(line).contains("MISSING"));
        assertThat(run.err()).contains("2 lines could not be graded");
    }

    @Test
    void theSummaryCountsVerdictsForEachGroupAndProseIsOnlyReadWhenAsked() throws IOException {
        JsonNode json = grade(LINES, "--by", "model", "--format", "json").json();

        assertThat(json.get("summary").toString().replace('"', '\''))
                .isEqualTo(
                        "{'verdicts':{'ACCEPTED':1,'WRONG_COUNT':1,'UNREADABLE':1,'MISSING':1},"
                                + "'groups':{'x':{'verdicts':{'ACCEPTED':1,'UNREADABLE':1}},'y':{'verdicts':{'WRONG_COUNT':1,'MISSING':1}}}}");
        assertThat(json.get("problems")).hasSize(2);
        assertThat(grade(LINES, "--by", "model").out())
                .containsPattern("x +2 +1 +0 +1 +0")
                .contains("1 of 4 accepted.");
    }

    @Test
    void generatedCasesCanBeAnsweredAndResultsGradedAgain() throws IOException {
        suite = folder.resolve("cases.jsonl");
        CliHelper.of("", "generate", "--family", "traps", "--size", "4x4", "--count", 3, "--to", suite);
        String answers = Files.readString(suite).replace("\"name\"", "\"case\"").replace("\"expected\"", "\"answer\"");

        CliHelper first = grade(answers, "--format", "jsonl");
        assertThat(first.code()).isZero();
        assertThat(grade(first.out(), "--format", "jsonl").out())
                .isEqualTo(first.out())
                .hasLineCount(3);
    }

    @Test
    void junitHasTimesErrorsAndTheFailuresText() throws IOException {
        assertThat(grade(LINES, "--format", "junit").out())
                .contains("errors=\"0\" time=\"0.000\"", ">WRONG_COUNT: The fewest", "    2 0\n</failure>");
    }

    @ParameterizedTest
    @CsvSource({"canvas.zip, bellann, dorncy", "moodle.zip, Ann Bell, Cy Dorn"})
    void aClassIsReadAsItsLmsPacksIt(String zip, String first, String second) {
        Path classes = Path.of("src/test/resources/classes");
        JsonNode json = CliHelper.of(
                        "", "grade", classes.resolve("suite.json"), classes.resolve(zip), "--format", "json")
                .json();

        assertThat(json.findValuesAsText("student")).containsExactly(first, first, second, second);
        assertThat(json.get("accepted").asInt()).isEqualTo(3);
    }

    @Test
    void namesakesStayApartAndAKeyThatStandsTwiceIsNamed() throws IOException {
        write("class/Al Li_1_assignsubmission_file_a.txt", "1");
        write("class/Al Li_2_assignsubmission_file/all.json", "{\"a\": 1, \"a\": 2, \"hard-b\": 3}");
        CliHelper run = CliHelper.of("", "grade", suite, folder.resolve("class"), "--format", "json");

        assertThat(verdicts(run))
                .containsExactly("Al Li (1) ACCEPTED", "Al Li (1) MISSING", "Al Li (2) MISSING", "Al Li (2) ACCEPTED");
        assertThat(run.out()).contains("stands twice");
    }
}
