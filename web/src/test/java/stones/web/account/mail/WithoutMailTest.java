package stones.web.account.mail;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;

class WithoutMailTest extends CourseTestBase {
    @Test
    void theSignInPageSaysWhomToAskAndNothingIsQueued() {
        assertThat(anyone.get("/sign-in").text())
                .contains("Ask your instructor", "Instructors ask an admin")
                .doesNotContain("/forgot-password");
        anyone.form("/forgot-password", "login", "ada").expect(409);
        assertThat(teacher.post(COURSE + "/invitations", "").expect(409).text()).contains("--smtp");
        assertThat(judge.signedIn("teacher").get("/courses/algo/members").text())
                .contains("Download activation links")
                .doesNotContain("/invitations");
        assertThat(judge.query("select 1 from mail")).isEmpty();
    }
}
