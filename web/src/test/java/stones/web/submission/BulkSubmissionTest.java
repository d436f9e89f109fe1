package stones.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.testcases.write.ZipWriter;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** A student sends all answers in one file. */
@OnBothEngines
class BulkSubmissionTest extends CourseTestBase {
    @BeforeEach
    void createAssignment() {
        assign("");
    }

    @Test
    void aFileWithNoAnswersOrWithAnyProblemStoresNothing() {
        byte[] grids = ada.get(HW + "/grids.zip").bytes();
        assertThat(ada.upload(HW + "/submissions", "hw.zip", grids).expect(422).at("/detail"))
                .contains("no answers");
        assertThat(ada.post(HW + "/submissions", "[a] 3\n[b]\nsoon\n[c] 1")
                        .expect(422)
                        .json()
                        .get("problems"))
                .hasSize(2);
        assertThat(grades()).containsExactly("", "");
        assertThat(judge.query("select id from submission")).isEmpty();
    }

    @Test
    void anAnswerThatIsSentAgainUnchangedUsesNoAttempt() throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipWriter zip = new ZipWriter(bytes)) {
            zip.add("hw/A.out", "3\n");
            zip.add("hw/a.in", "ignored");
        }
        assertThat(ada.upload(HW + "/submissions", "hw.zip", bytes.toByteArray())
                        .expect(201)
                        .at("/answers/0/verdict"))
                .isEqualTo("ACCEPTED");
        assertThat(ada.post(HW + "/submissions", json("{'a':3,'b':1275}"))
                        .expect(201)
                        .json()
                        .findValuesAsText("unchanged"))
                .containsExactly("true", "false");
        assertThat(ada.get(HW + "/cases").json().findValuesAsText("attemptsLeft"))
                .containsExactly("2", "2");
        assertThat(grades()).containsExactly("100", "");
    }
}
