package stones.web.account.oidc;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import java.io.IOException;
import java.net.InetAddress;
import java.time.Instant;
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
    private static final String LINK = "/account/link";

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
        return visitCampus(browser, "/account", "");
    }

    /** The subject is typed in if the campus asks who is there. */
    private String visitCampus(Client browser, String next, String subject) {
        String url = browser.get("/oidc/start?next=" + next).expect(303).header("Location");
        assertThat(url).contains("code_challenge_method=S256");
        Client atCampus = new Client(() -> issuer, "");
        return (url.contains("prompt=login") ? atCampus.form(url, "username", subject) : atCampus.get(url))
                .expect(302)
                .header("Location");
    }

    private String accountOf(String subject, Map<String, Object> claims) {
        willSignIn(subject, "stones", claims);
        Client browser = anyone.at(judge);
        return browser.follow(browser.get(visitCampus(browser)))
                .expect(200)
                .text()
                .replaceAll("(?s).*<h1>(.*?)</h1>.*", "$1");
    }

    private Client.Response signIn(Client browser, String next, String subject, Map<String, Object> claims) {
        willSignIn(subject, "stones", claims);
        return browser.get(visitCampus(browser, next, subject));
    }

    private static Map<String, Object> signedInAgo(int seconds) {
        long now = Instant.now().getEpochSecond();
        return Map.of("iat", now, "auth_time", now - seconds);
    }

    private static String askedOfCampus(Client browser, String next) {
        return browser.get("/oidc/start?next=" + next).header("Location");
    }

    @Test
    void theCampusLetsNobodyIntoADisabledAccount() throws IOException {
        judge.restartWithCampusSignIn(issuer, "uid");
        for (int knownToTheCampus = 0; knownToTheCampus < 2; knownToTheCampus++) {
            admin.put("/api/v1/people/ada", "{\"disabled\":true}").expect(200);
            assertThat(signIn(anyone.at(judge), "/account", "1", Map.of("uid", "ada"))
                            .expect(403)
                            .text())
                    .contains("This account is disabled");
            admin.put("/api/v1/people/ada", "{\"disabled\":false}").expect(200);
            assertThat(accountOf("1", Map.of("uid", "ada"))).isEqualTo("ada");
        }
    }

    @Test
    void afterASignOutTheCampusMustAskWhoIsThere() throws IOException {
        judge.restartWithCampusSignIn(issuer, null);
        Client browser = anyone.at(judge);
        assertThat(askedOfCampus(browser, "/account")).doesNotContain("prompt", "max_age");
        browser.follow(signIn(browser, "/account", "1", signedInAgo(3600))).expect(200);
        String begunEarlier = visitCampus(browser);
        browser.form("/sign-out").expect(303);

        browser.get(begunEarlier).expect(403);
        assertThat(askedOfCampus(browser, "/account")).contains("prompt=login", "max_age=0");
        assertThat(signIn(browser, "/account", "1", signedInAgo(20)).expect(403).text())
                .contains("the last person at this computer");
        assertThat(signIn(browser, "/account", "1", Map.of()).expect(403).text())
                .contains("auth_time");
        browser.get("/account").expect(303);

        browser.follow(signIn(browser, "/account", "2", signedInAgo(0))).expect(200);
        assertThat(askedOfCampus(browser, "/account")).doesNotContain("prompt");
    }

    @Test
    void aLinkFromAPasswordAccountNeedsAFreshSignInAndNeverJoinsTwoPeople() throws IOException {
        judge.restartWithCampusSignIn(issuer, null);
        Client browser = judge.signedIn("ada");
        browser.form("/account/link/start").expect(303);
        assertThat(askedOfCampus(browser, LINK)).contains("prompt=login");
        signIn(browser, LINK, "last person", signedInAgo(600)).expect(403);
        browser.follow(signIn(browser, "/account", "last person", signedInAgo(600)));
        assertThat(browser.get(LINK).expect(200).text()).contains("sign in to it once more");
        browser.form(LINK, "confirm", true).expect(403);

        assertThat(browser.follow(signIn(browser, LINK, "1", signedInAgo(0))).text())
                .contains("go to ada");
        browser.form(LINK, "confirm", true).expect(303);
        assertThat(browser.get("/account").text()).contains("<h1>ada</h1>", "Change the password");
        assertThat(accountOf("1", Map.of())).isEqualTo("ada");

        browser.form("/account/link/start").expect(303);
        assertThat(browser.follow(signIn(browser, LINK, "2", signedInAgo(0)))
                        .expect(200)
                        .text())
                .contains("as two different people");
        browser.form(LINK, "confirm", true).expect(403);
        assertThat(accountOf("2", Map.of())).startsWith("campus-");
    }

    @Test
    void takingAnAccountEndsAllThatSomeoneElseMayHold() throws IOException {
        judge.restartWithCampusSignIn(issuer, "email", "example.test", "eduperson");
        assertThat(askedOfCampus(anyone, "/")).contains("scope=openid+profile+email+eduperson");
        Client holder = judge.signedIn("ada");
        holder.form("/account/link/start").expect(303);
        String link = judge.activationLink("ada");
        signIn(anyone, "/", "1", Map.of("email", "ada@example.test")).expect(403);
        signIn(anyone, "/", "1", Map.of("email", "ada@other.test", "email_verified", true))
                .expect(403);
        holder.get("/api/v1/me/tokens").expect(200);

        Map<String, Object> ada = Map.of("email", "Ada@example.test", "email_verified", true);
        assertThat(accountOf("1", ada)).isEqualTo("ada");
        holder.get("/api/v1/me/tokens").expect(401);
        holder.get("/account").expect(303);
        holder.get(link).expect(404);
        holder.get("/sign-in");
        holder.form("/sign-in", "login", "ada", "password", TestJudge.PASSWORD).expect(422);
        assertThat(judge.query("select 1 from ticket where kind = 'ACCOUNT_TO_LINK'"))
                .isEmpty();
        assertThat(accountOf("2", Map.of("email", "bo@example.test", "email_verified", true)))
                .isEqualTo("bo");

        assertThat(judge.clearCampusIdentities(null, true)).isEqualTo(2);
        assertThat(judge.clearCampusIdentities("bo", false)).isEqualTo(1);
        assertThat(judge.clearCampusIdentities(null, false)).isEqualTo(1);
        assertThat(accountOf("under another client ID", ada)).isEqualTo("ada");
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
        shows(".banner", "sign in to it once more");
        willSignIn("ada", "stones", signedInAgo(0));
        click("Sign in with your campus account");
        fill("username", "ada");
        page.keyboard().press("Enter");
        shows(".lead", "(Ada Test)");
        inspect("link-accounts");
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
        assertThat(anyone.get("/oidc/start").expect(502).text())
                .contains("the connection was refused")
                .doesNotContain("java.");
        judge.signedIn("admin");
        anyone.get("/sign-in");
        anyone.follow(anyone.form("/sign-in?next=/people", "login", "admin", "password", TestJudge.PASSWORD))
                .expect(200);
    }
}
