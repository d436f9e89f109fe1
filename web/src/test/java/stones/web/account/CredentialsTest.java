package stones.web.account;

import static org.assertj.core.api.Assertions.assertThat;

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
