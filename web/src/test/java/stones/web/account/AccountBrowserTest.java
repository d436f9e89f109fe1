package stones.web.account;

import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;
import stones.web.testing.TestJudge;

/** The pages for accounts work in a browser. */
class AccountBrowserTest extends BrowserTestBase {
    @Test
    void theSignInPageIsAccessible() {
        open("/sign-in");
        inspect("sign-in");
    }

    @Test
    void theSetupLinkCreatesTheAdmin() {
        open(judge.setupLink().orElseThrow());
        inspect("setup");
        fill("login", "teacher");
        fill("password", TestJudge.PASSWORD);
        click("Create the admin");
        shows("h1", "Your suites");
        inspect("suites");
    }

    @Test
    void aPersonCreatesAToken() {
        signIn("admin");
        open("/courses");
        click("Account");
        click("Create a token");
        shows("main", "Your new token");
        inspect("account");
    }

    @Test
    void anAdminIssuesANewLink() {
        signIn("admin");
        open("/courses");
        click("People");
        shows("h1", "People");
        inspect("people");
        click("New link");
        shows("h1", "A link for admin");
        inspect("link");
        open(page.locator(".secret input").inputValue());
        inspect("activate");
    }
}
