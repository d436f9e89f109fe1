package stones.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

@OnBothEngines
class StorageLimitTest extends CourseTestBase {
    private static final String HALF_A_MEBIBYTE = " ".repeat((512 << 10) - 1) + "3";

    @Test
    void aStudentStoresUpToTheLimitAndSpendsNoAttemptPastIt() throws IOException {
        judge.restartWithStudentStorage(1);
        assign("");
        submit(ada, "b", HALF_A_MEBIBYTE).expect(201);
        submit(ada, "a", HALF_A_MEBIBYTE).expect(201);

        assertThat(submit(ada, "a", "3").expect(413).at("/detail")).contains("1 MiB for each student");
        ada.post(HW + "/submissions", "[b] 1275").expect(413);
        assertThat(ada.post(HW + "/submissions", "[a] 3").expect(201).at("/answers/0/unchanged"))
                .isEqualTo("true");
        assertThat(judge.query("select id from submission")).hasSize(2);
        submit(bo, "a", HALF_A_MEBIBYTE).expect(201);
    }
}
