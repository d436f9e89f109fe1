package stones.web.submission;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** A script in a loop meets the caps, and a long history is shown in pages. */
@OnBothEngines
class ManyAnswersTest extends CourseTestBase {
    private static final String PAGE = "/courses/algo/assignments/hw";

    private void seedWrongAnswers(String caseName, int count) {
        judge.execute("""
                insert into submission (assignment_id, account_id, revision_id, received_at, verdict, expect, answer)
                with recursive n(i) as (select 1 union all select i + 1 from n where i < %d)
                select c.assignment_id, a.id, r.id, %d, 'UNFINISHED', 'EITHER', '9'
                from n, account a, assignment_case c join revision r on r.case_id = c.id where a.login = 'ada' and c.name = '%s'""".formatted(count, judge.now.get().toEpochMilli(), caseName));
    }

    @Test
    void aCaseTakesAThousandAnswers() {
        assign("'attempts':0,");
        seedWrongAnswers("a", 999);
        submit(ada, "a", "4").expect(201);
        assertThat(submit(ada, "a", "3").expect(409).at("/detail")).contains("1,000 answers");
        assertThat(ada.post(HW + "/submissions", "[a] 3").text()).contains("1,000 answers");
        assertThat(judge.query("select count(*) from submission")).containsExactly("1000");
        submit(ada, "b", "1275").expect(201);
        submit(bo, "a", "3").expect(201);
    }

    @Test
    void anAssignmentTakesTwentyThousandAnswers() {
        assign("'attempts':0,");
        seedWrongAnswers("b", 19_999);
        submit(ada, "a", "4").expect(201);
        assertThat(submit(ada, "a", "3").expect(409).at("/detail")).contains("20,000 answers");
        ada.post(HW + "/submissions", "[a] 3").expect(409);
        assertThat(judge.query("select count(*) from submission")).containsExactly("20000");
        submit(bo, "a", "3").expect(201);
    }

    @Test
    void shortAnswersCountAgainstTheStorageLimitByTheirOwnLength() throws IOException {
        judge.restartWithStudentStorage(1);
        assign("'attempts':0,");
        seedWrongAnswers("b", 1024);
        submit(ada, "a", "4").expect(201);
        judge.execute("update submission set answer = '" + " ".repeat(1023) + "9' where verdict = 'UNFINISHED'");
        submit(ada, "a", "3").expect(413);
    }

    @Test
    void aHistoryFromBeforeTheCapsIsGradedWholeAndShownInPages() {
        assign("'attempts':0,");
        String first = submit(ada, "a", "3").at("/id");
        seedWrongAnswers("a", 26_000);
        String other = submit(bo, "b", "1275").at("/id");
        String last = String.valueOf(Long.parseLong(other) - 1);
        Client browser = judge.signedIn("ada");
        for (String path : List.of(PAGE, PAGE + "/cases/a")) {
            String page = browser.get(path).expect(200).text();
            assertThat(page).contains("Page 1 of 261", "Replay #" + last + "<", path + "?page=2");
            assertThat(page.split("Replay #", -1)).hasSize(101);
            assertThat(browser.get(path + "?page=261").text())
                    .containsOnlyOnce("Replay #")
                    .contains("Replay #" + first + "<");
        }
        assertThat(browser.get(PAGE + "/cases/b").text()).doesNotContain("Replay #");
        assertThat(judge.signedIn("teacher")
                        .get(PAGE + "/students/ada?asStudent=true")
                        .text())
                .contains("Score: 50 of 100", "/students/ada?asStudent=true&amp;page=2");
        assertThat(browser.get(HW + "/submissions?after=" + (Long.parseLong(last) - 1))
                        .json()
                        .get("submissions"))
                .hasSize(1);
        assertThat(judge.as("teacher").get(COURSE + "/gradebook.csv").text()).contains("Ada Test,50");
    }
}
