package stones.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;

@OnBothEngines
class AccountsTest extends JudgeTest {
    @Test
    void theSetupLinkCreatesTheAdminOnce() {
        String link = judge.services.links.setup().orElseThrow();
        anyone.get(link).expect(200);
        assertThat(anyone.form(link, "login", "Boss", "password", "short")
                        .expect(422)
                        .text())
                .contains("from 8 to", "value=\"Boss\"");
        anyone.follow(anyone.form(link, "login", "Boss", "password", TestJudge.PASSWORD))
                .expect(200);
        anyone.get("/people").expect(200);
        anyone.get(link).expect(404);
        assertThat(judge.services.links.setup()).isEmpty();
    }

    @Test
    void nothingSecretIsStoredAsItIs() {
        Client person = judge.signedIn("admin");
        String link = judge.services.links.renew("admin", null);
        List<String> stored = judge.services.database.read(sql ->
                sql.list(String.class, "select secret_hash from credential union select password_hash from account"));
        assertThat(stored).anyMatch(value -> value.startsWith("$argon2id$"));
        assertThat(stored.toString())
                .doesNotContain(
                        TestJudge.PASSWORD,
                        person.token,
                        person.cookies.get("stones_sign_in"),
                        link.replace("/activate/", ""));
    }

    @Test
    void aFormNeedsItsToken() {
        Client person = judge.signedIn("admin");
        anyone.get("/sign-in");
        person.csrf = anyone.csrf;
        person.form("/account/tokens").expect(403);
        new Client(judge::address, "")
                .form("/sign-in", "login", "admin", "password", TestJudge.PASSWORD)
                .expect(403);
        person.token = "";
        person.get("/api/v1/suites").expect(401);
    }

    @Test
    void tokensAndSignInsCanBeRevoked() {
        Client person = judge.signedIn("admin");
        Client.Response issued =
                person.post("/api/v1/me/tokens", "{\"label\":\"script\"}").expect(201);
        Client script = new Client(judge::address, issued.at("/secret"));
        script.get("/api/v1/suites").expect(200);
        person.form("/account/revoke/" + issued.at("/id")).expect(303);
        script.get("/api/v1/suites").expect(401);

        String cookie = person.cookies.get("stones_sign_in");
        person.form("/sign-out").expect(303);
        person.cookies.put("stones_sign_in", cookie);
        assertThat(person.get("/account").expect(303).header("Location")).isEqualTo("/sign-in?next=%2Faccount");
    }

    @Test
    void usingALinkRevokesEverythingElseAndLinksExpire() {
        Client before = judge.signedIn("admin");
        String token = before.token;
        String spare = judge.services.links.renew("admin", null);
        judge.signedIn("admin");
        before.get("/account").expect(303);
        new Client(judge::address, token).get("/api/v1/suites").expect(401);
        anyone.get(spare).expect(404);

        String old = judge.services.links.renew("admin", null);
        judge.now.updateAndGet(now -> now.plus(Duration.ofDays(15)));
        anyone.get(old).expect(404);
    }

    @Test
    void guessingIsSlowedWithoutLockingOutTheNeighbours() {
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
