package stones.grader.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.testcases.write.ZipWriter;

class BatchTest {
    @TempDir
    Path folder;

    private Path suite;

    @BeforeEach
    void writeSuite() throws IOException {
        suite = write("suite.json", "[{\"name\":\"a\",\"grid\":[[2,0]]},{\"name\":\"hard-b\",\"grid\":[[3,0,0]]}]");
    }

    private Path write(String path, String text) throws IOException {
        Files.createDirectories(folder.resolve(path).getParent());
        return Files.writeString(folder.resolve(path), text);
    }

    private static List<String> verdicts(Run run) {
        return run.json()
                .get("results")
                .valueStream()
                .map(result -> (result.path("student").asText() + " "
                                + result.get("verdict").asText())
                        .strip())
                .toList();
    }

    @Test
    void gradesOneStudentWhoseFoldersArePartOfTheNames() throws IOException {
        write("ada/easy/A.OUT", "1");
        write("ada/hard/b.txt", "3");
        write("ada/notes.txt", "hello");
        Run run = Run.of("", "grade", suite, folder.resolve("ada"), "--format", "json");
        assertThat(verdicts(run)).containsExactly("ACCEPTED", "ACCEPTED");
        assertThat(run.code()).isZero();
        assertThat(run.json().at("/problems/0/file").asText()).endsWith("notes.txt");
    }

    @Test
    void gradesAClassInEveryFormatPastItsBadFiles() throws Exception {
        write("class/=ada<&/a.txt", "0 0 0 1");
        write("class/=ada<&/hard-b", "\0\1");
        write("class/broken.zip", "PK\3\4 cut short");
        write("class/cy.txt", "[hard-b] 3");
        write("class/syllabus.txt", "Week 1");
        try (OutputStream out = Files.newOutputStream(folder.resolve("class/bo.zip"));
                ZipWriter zip = new ZipWriter(out)) {
            zip.add("answers/a.ans", "2");
        }
        Function<String, Run> grade = format -> Run.of("", "grade", suite, folder.resolve("class"), "--format", format);

        Run json = grade.apply("json");
        assertThat(json.code()).isEqualTo(1);
        assertThat(verdicts(json))
                .containsExactly(
                        "=ada<& ACCEPTED",
                        "=ada<& UNREADABLE",
                        "bo WRONG_COUNT",
                        "bo MISSING",
                        "broken MISSING",
                        "broken MISSING",
                        "cy MISSING",
                        "cy ACCEPTED");
        assertThat(json.json().get("problems")).hasSize(2);
        assertThat(grade.apply("text").out()).contains("bo: 0 of 2 accepted.");
        assertThat(grade.apply("csv").out()).startsWith("student,case,verdict,message\n'=ada<&,a,ACCEPTED,");
        byte[] xml = grade.apply("junit").out().getBytes(UTF_8);
        assertThat(DocumentBuilderFactory.newDefaultInstance()
                        .newDocumentBuilder()
                        .parse(new ByteArrayInputStream(xml))
                        .getElementsByTagName("failure")
                        .getLength())
                .isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            read r c; echo $((c - 1))   | ACCEPTED WRONG_COUNT
            echo 1; echo oops >&2; exit 7 | CRASHED CRASHED
            yes                         | OUTPUT_LIMIT OUTPUT_LIMIT
            true                        | UNREADABLE UNREADABLE
            """)
    void tellsWhatBecameOfAProgram(String script, String verdicts) {
        assertThat(verdicts(Run.of("", "run", suite, "--format", "json", "--", "sh", "-c", script)))
                .containsExactly(verdicts.split(" "));
    }

    @Test
    @Timeout(60)
    @EnabledOnOs(OS.LINUX)
    void theTimeLimitEndsEvenAnOrphan() throws IOException {
        Path pids = folder.resolve("pids");
        Run run = Run.of(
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
        Run.of("", "run", suite, "--save", saved, "--", "echo", "3");
        assertThat(verdicts(Run.of("", "grade", suite, saved, "--format", "json")))
                .containsExactly("WRONG_COUNT", "ACCEPTED");
        assertThat(Run.of("", "run", suite, "--", "no-such-program").code()).isEqualTo(2);
    }
}
