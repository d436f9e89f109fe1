package stones.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;

class TermTest extends BrowserTestBase {
    private static final String HW = "/courses/algo/assignments/hw";

    private void confirm(String heading) {
        shows("h1", heading);
        click("Confirm");
        shows("h1", "Homework");
    }

    @Test
    void aWholeTerm() throws IOException {
        Page instructor = page;
        activate(judge.activationLink("admin"));
        shows("h1", "Courses");
        inspect("courses");
        fill("title", "Algorithms");
        fill("slug", "algo");
        page.selectOption("[name=timeZone]", "America/New_York");
        click("Create the course");
        shows("h1", "Algorithms");
        inspect("course-empty");

        click("Course suites");
        fill("text", "[[1,1,0],[1,1,1],[1,2,1]]\n[[1,3,0],[1,0,0],[1,0,3]]");
        click("Preview the text");
        fill("name", "pair");
        click("Store the suite");
        shows("h1", "pair");

        open("/courses/algo/roster");
        inspect("roster");
        choose("canvas.csv", Files.readString(Path.of("src/test/resources/rosters/canvas.csv")));
        click("Preview");
        shows("h1", "2 to add");
        inspect("roster-preview");
        click("Import");
        shows("main", "Test, Ada");
        inspect("members");
        Matcher link = Pattern.compile("http[^,]+")
                .matcher(Files.readString(page.waitForDownload(() -> click("Download activation links"))
                        .path()));
        assertThat(link.find()).isTrue();

        open("/courses/algo/new-assignment");
        inspect("new-assignment");
        Map.of(
                        "slug",
                        "hw",
                        "title",
                        "Homework",
                        "instructions",
                        "Solve **both** grids.",
                        "dueAt",
                        "2026-10-05T23:59",
                        "closesAt",
                        "2026-10-09T23:59",
                        "latePenaltyPerDay",
                        "0.1",
                        "attempts",
                        "3")
                .forEach(this::fill);
        page.selectOption("[name=suite]", "pair");
        click("Create the assignment");
        shows(".warn", "A greedy program passes");

        Page student = newBrowser(new Browser.NewContextOptions().setTimezoneId("Europe/Berlin"));
        activate(link.group());
        shows("h1", "Courses");
        open("/courses/algo");
        shows("time", "6 Oct 2026, 05:59");
        inspect("course-student");
        open(HW + "/cases/1");
        List.of(cell(2, 1), cell(2, 2), cell(2, 2), cell(1, 2), cell(1, 2), cell(0, 2))
                .forEach(Locator::click);
        click("Check the format and rules");
        shows(".result", "breaks no rule");
        inspect("graded-case");
        page.getByText("Submit", new Page.GetByTextOptions().setExact(true)).dblclick();
        shows(".result", "Accepted");
        inspect("receipt");

        judge.now.set(Instant.parse("2026-10-07T12:00:00Z"));
        open(HW + "/answers");
        inspect("upload");
        choose("2.txt", "0 1 R\n0 1 D\n2 2 U\n2 2 L");
        click("Preview");
        shows(".warn", "loses 20%");
        inspect("upload-preview");
        click("Submit 1 answer");
        shows("h2", "Score: 90 of 100");
        assertThat(page.getByText("Replay #").count()).isEqualTo(2);

        page = instructor;
        open(HW + "/corrections/1");
        inspect("correct-case");
        fill("grid", "2 0 2\n1 1 1\n0 1 1");
        fill("reason", "Mistyped");
        click("Preview the fix");
        confirm("No grade changes");
        inspect("assignment-staff");
        click("Extensions");
        fill("logins", "atest");
        fill("dueAt", "2026-10-08T23:59");
        inspect("extensions");
        click("Preview the extension");
        shows("h1", "1 up, 0 down");
        inspect("correction-preview");
        confirm("1 up, 0 down");
        click("Settings");
        shows("h1", "Settings");
        inspect("policy");
        fill("points", "20");
        click("Preview the change");
        confirm("0 up, 1 down");
        for (String path : List.of(
                HW + "/copy",
                HW + "/students/atest",
                HW + "/students/atest/adjust",
                "/courses/algo/audit",
                "/courses/algo/gradebook")) {
            open(path);
            inspect(path.replaceAll(".*/", ""));
        }
        click("Export");
        assertThat(page.waitForDownload(() -> click("Download CSV")).path())
                .hasContent("login,name,hw\natest,\"Test, Ada\",20\nbtest,\"Test, Bo\",\n");

        page = student;
        open(HW);
        shows("h2", "Score: 20 of 20");
        shows(".rows", "Reason: Mistyped");
        inspect("assignment-student");
    }
}
