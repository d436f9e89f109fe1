package stones.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.HashSet;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** A submission is taken once, within its window and its attempts. */
@OnBothEngines
class AttemptsTest extends CourseTestBase {
    @Test
    void aTypedDeadlineIncludesItsWholeMinute() {
        assign("'opensAt':'2026-10-02T09:00','dueAt':'2026-10-05T23:59',");
        submit(ada, "a", "3").expect(409);
        ada.get(HW + "/cases").expect(403);
        setClock("2026-10-05T23:59:59.999-04:00");
        submit(ada, "a", "3").expect(201);
        setClock("2026-10-06T00:00:00-04:00");
        submit(bo, "a", "3").expect(409);
    }

    @Test
    void twoTabsCannotBothSpendTheLastAttempt() throws Exception {
        assign("'attempts':1,");
        assertThat(together(12, i -> submit(ada, "a", "3").status()))
                .containsOnly(201, 409)
                .containsOnlyOnce(201);
    }

    @Test
    void aDoubleClickIsOneSubmission() throws Exception {
        assign("'attempts':1,");
        assertThat(new HashSet<>(together(
                        12,
                        i -> bo.post(HW + "/cases/a/submissions", "3", "Idempotency-Key", "k")
                                .expect(201)
                                .at("/id"))))
                .hasSize(1);
        assertThat(judge.query("select id from submission")).hasSize(1);
    }

    @Test
    void theListOfSubmissionsComesInPages() {
        assign("");
        submit(ada, "a", "3").expect(201);
        submit(bo, "a", "3").expect(201);
        Client.Response first = teacher.get(HW + "/submissions?limit=1");
        assertThat(teacher.get(first.at("/next")).json().has("next")).isFalse();
    }
}
