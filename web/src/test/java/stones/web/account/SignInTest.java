package stones.web.account;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;
import stones.web.testing.ServerTestBase;
import stones.web.testing.TestJudge;

/** The sign-in form resists forgery and guessing. */
@OnBothEngines
class SignInTest extends ServerTestBase {
    @Test
    void aFormNeedsTheTokenOfItsOwnBrowser() {
        Client person = judge.signedIn("admin");
        anyone.get("/sign-in");
        person.csrf = anyone.csrf;
        person.form("/account/tokens").expect(403);
        new Client(judge::address, "")
                .form("/sign-in", "login", "admin", "password", TestJudge.PASSWORD)
                .expect(403);
    }

    @Test
    void guessingIsSlowedForOneAccountAndNotForOthersAtTheSameAddress() {
        admin.post("/api/v1/people", "{\"login\":\"ada\"}").expect(201);
        judge.signedIn("ada")
                .put("/api/v1/me/password", "{\"current\":\"" + TestJudge.PASSWORD + "\",\"password\":\"another one\"}")
                .expect(204);
        judge.signedIn("admin");
        anyone.get("/sign-in");
        for (int guess = 0; guess < 5; guess++) {
            anyone.form("/sign-in", "login", "ada", "password", TestJudge.PASSWORD)
                    .expect(422);
        }
        assertThat(anyone.form("/sign-in", "login", "ada", "password", "another one")
                        .expect(429)
                        .header("Retry-After"))
                .isNotEmpty();
        assertThat(anyone.form("/sign-in?next=//example.org", "login", "ADMIN", "password", TestJudge.PASSWORD)
                        .expect(303)
                        .header("Location"))
                .isEqualTo("/courses");

        judge.now.updateAndGet(now -> now.plusSeconds(6));
        anyone.get("/sign-in");
        anyone.form("/sign-in", "login", "Ada", "password", "another one").expect(303);
    }
}
