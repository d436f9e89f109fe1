package stones.web.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;
import stones.web.testing.ServerTestBase;
import stones.web.testing.TestJudge;

/** Passwords, sign-ins and API tokens are stored as hashes, and can be revoked. */
@OnBothEngines
class CredentialsTest extends ServerTestBase {
    @Test
    void nothingSecretIsStoredAsItIs() {
        Client person = judge.signedIn("admin");
        String link = judge.activationLink("admin");
        List<String> stored = judge.query("select secret_hash from credential union select password_hash from account");
        assertThat(stored).anyMatch(value -> value.startsWith("$argon2id$"));
        assertThat(stored.toString())
                .doesNotContain(
                        TestJudge.PASSWORD,
                        person.token,
                        person.cookies.get("stones_sign_in"),
                        link.replace("/activate/", ""));
    }

    @Test
    void aRevokedTokenStopsWorking() {
        Client person = judge.signedIn("admin");
        Client.Response issued =
                person.post("/api/v1/me/tokens", "{\"label\":\"script\"}").expect(201);
        Client script = new Client(judge::address, issued.at("/secret"));
        script.get("/api/v1/suites").expect(200);
        person.form("/account/revoke/" + issued.at("/id")).expect(303);
        script.get("/api/v1/suites").expect(401);
    }

    private Client token(Client maker, String fields) {
        return new Client(
                judge::address,
                maker.post("/api/v1/me/tokens", fields.replace('\'', '"'))
                        .expect(201)
                        .at("/secret"));
    }

    @Test
    void aTokenWithAScopeDoesNothingElseAndExpiresOnItsDay() {
        Client monitor = token(admin, "{'scope':'metrics','days':2}");
        monitor.get("/api/v1/courses").expect(403);
        monitor.post("/api/v1/me/tokens", "{}").expect(403);
        Client.Response listed = admin.get("/api/v1/me/tokens");
        assertThat(listed.json().at("/tokens/0").hasNonNull("expiresAt")).isFalse();
        assertThat(listed.at("/tokens/1/scope")).isEqualTo("metrics");
        assertThat(listed.at("/tokens/1/expiresAt")).isEqualTo("2026-10-03T12:00:00Z");

        judge.now.set(Instant.parse("2026-10-03T11:59:59Z"));
        monitor.get("/metrics").expect(200);
        judge.now.set(Instant.parse("2026-10-03T12:00:00Z"));
        monitor.get("/metrics").expect(401);
    }

    @Test
    void aTokenMakesNoneThatOutlastsIt() {
        Client brief = token(admin, "{'days':1}");
        List<Client> made = List.of(token(brief, "{}"), token(brief, "{'days':9}"));
        made.forEach(each -> each.get("/api/v1/courses").expect(200));
        judge.now.set(Instant.parse("2026-10-02T12:00:00Z"));
        made.forEach(each -> each.get("/api/v1/courses").expect(401));
    }

    @Test
    void aWrongScopeOrLifeIsRefused() {
        assertThat(admin.post("/api/v1/me/tokens", "{\"scope\":\"all\"}")
                        .expect(422)
                        .at("/detail"))
                .contains("worker or metrics");
        assertThat(admin.post("/api/v1/me/tokens", "{\"days\":0}").expect(422).at("/detail"))
                .contains("from 1 to 36500");
        admin.post("/api/v1/people", "{\"login\":\"ada\"}").expect(201);
        judge.as("ada").post("/api/v1/me/tokens", "{\"scope\":\"worker\"}").expect(403);
    }

    @Test
    void signingOutRevokesTheCookie() {
        Client person = judge.signedIn("admin");
        String cookie = person.cookies.get("stones_sign_in");
        person.form("/sign-out").expect(303);
        person.cookies.put("stones_sign_in", cookie);
        assertThat(person.get("/account").expect(303).header("Location")).isEqualTo("/sign-in?next=%2Faccount");
    }

    @Test
    void theApiTakesNoSignInCookie() {
        Client person = judge.signedIn("admin");
        person.token = "";
        person.get("/api/v1/suites").expect(401);
    }
}
