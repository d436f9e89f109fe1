package stones.web.report.gradebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;

class BehindTest extends CourseTestBase {
    private static final String BEHIND = "/courses/algo/gradebook?behind=on";

    @Test
    void aStudentIsBehindOnceTheirOwnDeadlineHasPassedWithNothingSent() {
        teacher.upload(
                        COURSE + "/roster",
                        "list.csv",
                        "login,email\nbo,bo@example.test\ncy,cy@example.test\ndi,di@example.test\n")
                .expect(200);
        assign(DUE + "'points':8,");
        submit(ada, "a", "4").expect(201);
        change("/extensions/cy", "{'dueAt':'2026-10-09T12:00:00Z'}");
        change("/overrides/di", "{'points':8,'reason':'On paper'}");
        assertThat(judge.signedIn("teacher").get(BEHIND).text()).contains("Nobody matches");

        setClock("2026-10-06T12:00:00Z");
        Client staff = judge.signedIn("teacher");
        assertThat(staff.get(BEHIND).text())
                .contains("data-copy=\"bo@example.test\"", "of 8", ">missed<")
                .doesNotContain(">ada<", ">cy<", ">di<");
        assertThat(staff.get("/courses/algo/gradebook?sort=-activity").text())
                .containsSubsequence(">ada<", "2026-10-01", ">bo<", "None");
    }
}
