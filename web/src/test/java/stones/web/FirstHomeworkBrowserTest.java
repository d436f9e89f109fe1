package stones.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.Test;
import stones.grader.language.Language;
import stones.web.testing.BrowserTestBase;
import stones.web.testing.Sandboxes;
import stones.web.testing.TestJudge;

/** The steps at the start of the instructor's guide. Its pictures are this test's screenshots. */
class FirstHomeworkBrowserTest extends BrowserTestBase {
    private final List<String> pressed = new ArrayList<>();

    private void press(String... names) {
        for (String name : names) {
            pressed.add(name);
            click(name);
        }
    }

    @Test
    void theGuideLeadsFromAnEmptyServerToAGrade() throws Exception {
        String steps = StringUtils.substringBetween(
                Files.readString(Path.of("../docs/instructors.md")), "## Your first homework", "\n## ");
        judge.startWorker(Language.PYTHON);
        Page instructor = page;
        open(judge.setupLink().orElseThrow());
        fill("login", "lecturer");
        fill("password", TestJudge.PASSWORD);
        press("Create the admin", "Courses");
        fill("title", "Algorithms");
        fill("slug", "algo");
        press("Create the course", "Roster", "Import a roster");
        choose(
                "class.csv",
                StringUtils.substringBetween(steps, "```csv\n", "```").stripIndent());
        press("Preview", "Import");
        String links = Files.readString(
                page.waitForDownload(() -> press("Download activation links")).path());
        press("Assignments", "New assignment", "Students send a program");
        fill("slug", "hw-1");
        fill("title", "Spread the stones");
        fill("dueAt", "2026-10-08T23:59");
        inspect("first-homework-form");
        press("Create the assignment");

        newBrowser(new Browser.NewContextOptions());
        activate("http" + StringUtils.substringBetween(links, "ada@example.edu,http", ","));
        click("Spread the stones");
        choose("solution.py", Sandboxes.program("bitmask"));
        press("Send");
        shows("h1", "70 of 100");
        inspect("first-homework-result");

        page = instructor;
        click("Algorithms");
        press("Gradebook");
        shows("tr:has(th:text('ada')) .score", "70");
        inspect("first-homework-grades");
        press("Export");
        assertThat(Pattern.compile("\\*\\*(.+?)\\*\\*").matcher(steps).results().map(found -> found.group(1)))
                .containsExactlyElementsOf(pressed);
    }
}
