package stones.web.suite;

import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;

/** The pages for suites work in a browser. */
class SuiteBrowserTest extends BrowserTestBase {
    @Test
    void anAdminUploadsASuite() {
        signIn("admin");
        open("/suites");
        choose(
                "week3.py",
                "assert f([[1,1,0],[1,1,1],[1,2,1]]) == 3\nassert f([[9,0,0],[0,0,0],[0,0,0]]) == 12\nassert f([[2,1]]) == 1");
        click("Preview the files");
        shows("main", "states 12, but it takes 18");
        inspect("preview");
        page.locator("[name=fix]").check();
        click("Store the suite");
        shows("h1", "week3");
        inspect("suite");
    }
}
