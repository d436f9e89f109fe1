package stones.web.submission.program;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.Test;
import stones.grader.language.Language;
import stones.web.testing.BrowserTestBase;
import stones.web.testing.Sandboxes;

/** A homework of programs, from its form to its grades, with a real worker. */
class ProgramBrowserTest extends BrowserTestBase {
    private static final String HW = "/courses/algo/assignments/hw";

    private void type(String source) {
        page.locator(".code[data-ready]").waitFor();
        page.evaluate("source => ace.edit(document.querySelector('.editor')).setValue(source, -1)", source);
    }

    @Test
    void anInstructorSetsItAndAStudentGetsHelp() throws Exception {
        admin.post("/api/v1/courses", "{\"slug\":\"algo\",\"title\":\"Algorithms\"}")
                .expect(201);
        admin.post("/api/v1/courses/algo/roster", "ada,Ada Test\nbo,Bo Test").expect(200);
        signIn("admin");
        Page staff = page;
        open("/courses/algo/new-assignment");
        shows(".banner", "Any solver can answer");
        click("Students send a program");
        fill("slug", "hw");
        fill("title", "Spread the stones");
        inspect("program-new");
        click("Create the assignment");
        shows(".banner", "No worker is running");

        Page student = newBrowser(new Browser.NewContextOptions());
        signIn("ada");
        open(HW);
        choose("greedy.py", Sandboxes.program("greedy"));
        click("Send");
        shows("[data-waiting]", "No worker is judging");
        inspect("program-waiting");
        judge.startWorker(Language.PYTHON, Language.JAVA);
        shows("h1", "0 of 100");
        shows(".banner.bad", "the nearest pile");
        inspect("program-counterexample");
        assertThat(page.locator(".stage .surplus").count()).isPositive();

        click("Code page");
        page.selectOption("[name=language]", "java");
        type("class Solution { int minimumMoves(int[][] grid) { return 0; } }");
        await(() -> admin.get("/api/v1/workers").text().contains("java"));
        click("Test");
        shows(".outcome .banner.bad", "It fails on [[");
        inspect("program-code");
        page.selectOption("[name=language]", "python");
        type(Sandboxes.program("bitmask"));
        click("Send (19 attempts left)");
        shows("h1", "70 of 100");
        inspect("program-advice");
        assertThat(page.getByText("Learn that method").getAttribute("href")).isEqualTo("/learn/flow");
        click("All your programs");
        shows("h2", "Score: 70 of 100");
        inspect("program-student");

        page = staff;
        open(HW);
        shows("table", "1 accepted");
        inspect("program-staff");
        open(HW + "/programs/1");
        page.locator("summary").first().click();
        inspect("program-hidden-grid");
        open(HW + "/groups");
        choose("flow.py", Sandboxes.program("flow"));
        click("Judge it");
        shows("h1", "100 of 100");

        open(HW + "/groups");
        page.locator("summary").nth(2).click();
        fill("rows.2", "4");
        fill("columns.2", "5");
        fill("emptyCells.2", "8");
        inspect("program-groups");
        click("Preview the change");
        click("Confirm");
        await(() -> admin.get("/api/v1" + HW + "/rejudge").at("/ready").equals("true"));
        page.reload();
        click("See whose grades move");
        shows("h1", "1 up, 0 down");
        click("Confirm");
        page = student;
        page.reload();
        shows("h2", "Score: 100 of 100");
    }
}
