package stones.web.roster;

import com.microsoft.playwright.options.FilePayload;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;

class RosterBrowserTest extends BrowserTestBase {
    @Test
    void anInstructorChoosesTheColumnsAndTheEncoding() throws IOException {
        admin.post("/api/v1/courses", "{\"slug\":\"c\",\"title\":\"C\"}").expect(201);
        signIn("admin");
        open("/courses/c/roster");
        page.locator("input[type=file]")
                .setInputFiles(new FilePayload(
                        "lista.csv", "text/csv", "Lp;Konto;Osoba\n1;lz1;\u0141ukasz\n".getBytes("windows-1250")));
        click("Preview");
        shows("[role=alert]", "a header or a person");
        inspect("roster-choices");

        page.selectOption("select[name=login]", "2");
        page.selectOption("select[name=name]", "3");
        page.selectOption("select[name=header]", "true");
        page.selectOption("select[name=charset]", "windows-1250");
        click("Read it this way");
        shows("table", "\u0141ukasz");
        click("Import");
        shows(".rows", "\u0141ukasz");

        open("/courses/c/export");
        shows("main", "Map from \"Username\"");
        inspect("export");
    }
}
