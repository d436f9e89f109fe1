package stones.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;

/** The busiest requests cost about as much as they have statements, so a new one must be meant. */
class StatementsTest extends CourseTestBase {
    @Test
    void aSubmissionAndAStudentsPagesKeepTheirNumber() {
        assign("'attempts':0,");
        ada = judge.signedIn("ada");
        assertThat(List.of(
                        judge.statementsFor(() -> submit(ada, "a", DETOUR).expect(201)),
                        judge.statementsFor(
                                () -> ada.get("/courses/algo/assignments/hw").expect(200)),
                        judge.statementsFor(() ->
                                ada.get("/courses/algo/assignments/hw/cases/a").expect(200))))
                .containsExactly(12L, 15L, 9L);
    }
}
