package stones.web.oidc;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import java.io.IOException;
import java.net.InetAddress;
import java.util.List;
import java.util.Map;
import no.nav.security.mock.oauth2.MockOAuth2Server;
import no.nav.security.mock.oauth2.token.DefaultOAuth2TokenCallback;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;
import stones.web.testing.Client;
import stones.web.testing.TestJudge;

class CampusSignInTest extends BrowserTestBase {
    private final MockOAuth2Server campus = new MockOAuth2Server();
    private String issuer;

    @BeforeEach
    void startCampus() {
        campus.start(InetAddress.getLoopbackAddress(), 0);
        issuer = campus.issuerUrl("campus").toString();
        admin.post("/api/v1/courses", "{\"slug\":\"algo\",\"title\":\"Algorithms\"}")
                .expect(201);
        admin.upload("/api/v1/courses/algo/roster", "list.csv", "login,name,email\nada,Ada Test,ada@example.test\n")
                .expect(200);
    }

    @AfterEach
    void stopCampus() {
        campus.shutdown();
    }

    private void willSignIn(String subject, String audience, Map<String, Object> claims) {
        campus.enqueueCallback(
                new DefaultOAuth2TokenCallback("campus", subject, "JWT", List.of(audience), claims, 3600));
    }

    /** Returns the URL to which the campus sends the browser back. */
    private String visitCampus(Client browser) {
        String url = browser.get("/oidc/start?next=/account").expect(303).header("Location");
        assertThat(url).contains("code_challenge_method=S256");
        return new Client(() -> issuer, "").get(url).expect(302).header("Location");
    }

    private String accountOf(String subject, Map<String, Object> claims) {
        willSignIn(subject, "stones", claims);
        Client browser = anyone.at(judge);
        return browser.follow(browser.get(visitCampus(browser)))
                .expect(200)
                .text()
                .replaceAll("(?s).*<h1>(.*?)</h1>.*", "$1");
    }

    @Test
    void withoutAClaimNothingIsMatchedAndTheOwnerLinksTheirAccount() throws IOException {
        judge.restartWithCampusSignIn(issuer, null);
        judge.signedIn("ada");
        Map<String, Object> claims =
                Map.of("name", "Ada Test", "email", "ada@example.test", "preferred_username", "ada");
        willSignIn("ada", "stones", claims);
        newBrowser(new Browser.NewContextOptions());
        open("/sign-in");
        inspect("campus-sign-in");
        click("Sign in with your campus account");
        shows(".empty", "You are in no course yet");

        click("Account");
        inspect("account-without-password");
        click("Sign in to my other account");
        fill("login", "ada");
        fill("password", TestJudge.PASSWORD);
        click("Sign in");
        click("Confirm");
        shows(".cards", "Algorithms");
        assertThat(accountOf("ada", claims)).isEqualTo("ada");
    }

    @Test
    void aNamedClaimMatchesARosterButNeverAnAdminOrAnotherPersonsAccount() throws IOException {
        judge.restartWithCampusSignIn(issuer, "uid");
        assertThat(accountOf("1", Map.of("uid", "Ada"))).isEqualTo("ada");
        assertThat(accountOf("1", Map.of("uid", "renamed"))).isEqualTo("ada");
        assertThat(accountOf("2", Map.of("uid", "ada"))).startsWith("campus-");
        assertThat(accountOf("3", Map.of("uid", "admin"))).startsWith("campus-");
        assertThat(accountOf("4", Map.of("uid", "newcomer"))).isEqualTo("newcomer");
        willSignIn("5", "stones", Map.of());
        assertThat(anyone.get(visitCampus(anyone)).expect(403).text()).contains("the claim uid");
    }

    @Test
    void aBadAnswerLetsNobodyInAndAnAdminNeedsNoProvider() throws IOException {
        judge.restartWithCampusSignIn(issuer, null);
        for (Map<String, Object> wrong : List.<Map<String, Object>>of(
                Map.of("aud", "other"),
                Map.of("nonce", "guess"),
                Map.of("exp", 1000),
                Map.of("iss", "https://other.example.test"))) {
            willSignIn("1", "stones", wrong);
            anyone.get(visitCampus(anyone)).expect(403);
        }
        Client other = anyone.at(judge);
        assertThat(other.get(visitCampus(anyone)).expect(403).text()).contains("another browser");
        assertThat(judge.query("select 1 from oidc_identity")).isEmpty();

        campus.shutdown();
        judge.restart();
        assertThat(anyone.get("/oidc/start").expect(502).text()).contains("cannot be reached");
        judge.signedIn("admin");
        anyone.get("/sign-in");
        anyone.follow(anyone.form("/sign-in?next=/people", "login", "admin", "password", TestJudge.PASSWORD))
                .expect(200);
    }
}
