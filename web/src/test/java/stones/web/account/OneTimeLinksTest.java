package stones.web.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;
import stones.web.testing.ServerTestBase;
import stones.web.testing.TestJudge;

/** A one-time link creates the first admin or sets a password. */
@OnBothEngines
class OneTimeLinksTest extends ServerTestBase {
    @Test
    void theSetupLinkCreatesTheAdminOnce() {
        String link = judge.setupLink().orElseThrow();
        anyone.get(link).expect(200);
        assertThat(anyone.form(link, "login", "Boss", "password", "short")
                        .expect(422)
                        .text())
                .contains("from 8 to", "value=\"Boss\"");
        anyone.follow(anyone.form(link, "login", "Boss", "password", TestJudge.PASSWORD))
                .expect(200);
        anyone.get("/people").expect(200);
        anyone.get(link).expect(404);
        assertThat(judge.setupLink()).isEmpty();
    }

    @Test
    void usingALinkRevokesEverySignInTokenAndOtherLink() {
        Client before = judge.signedIn("admin");
        String token = before.token;
        String spare = judge.activationLink("admin");
        String used = judge.activationLink("admin");
        anyone.get(used).expect(200);
        anyone.form(used, "password", TestJudge.PASSWORD).expect(303);
        before.get("/account").expect(303);
        new Client(judge::address, token).get("/api/v1/suites").expect(401);
        anyone.get(spare).expect(404);
    }

    @Test
    void aLinkExpires() {
        String old = judge.activationLink("admin");
        judge.now.updateAndGet(now -> now.plus(Duration.ofDays(15)));
        anyone.get(old).expect(404);
    }
}
