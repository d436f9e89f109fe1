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
        page.selectOption("[name=scope]", "metrics");
        fill("days", "30");
        click("Create a token");
        shows("main", "Your new token");
        shows("li:has(.tag:text('Only metrics'))", "31 Oct");
        inspect("account");
    }

    @Test
    void anAdminDisablesAnAccount() {
        admin.post("/api/v1/people", "{\"login\":\"ada\"}").expect(201);
        signIn("admin");
        open("/people/ada");
        page.selectOption("[name=disabled]", "true");
        inspect("person-disabled");
        click("Save");
        shows("main", "ada is signed out");
        page.click("main button.primary");
        shows("li:has-text('ada')", "Disabled");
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
