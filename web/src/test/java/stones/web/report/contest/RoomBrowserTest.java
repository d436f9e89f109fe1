package stones.web.report.contest;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;
import stones.web.testing.TestJudge;

/** A quiz and a contest, as the people in the room go through them. */
class RoomBrowserTest extends BrowserTestBase {
    private static final String COURSE = "/courses/club";
    private static final String WORK = COURSE + "/assignments/work";

    private Page instructor;

    @BeforeEach
    void makeCourse() {
        admin.post("/api/v1/courses", "{\"slug\":\"club\",\"title\":\"Puzzle club\"}")
                .expect(201);
        admin.post("/api/v1" + COURSE + "/roster", "login,name,section\nada,Ada Test,Lab 1\n")
                .expect(200);
        admin.post("/api/v1/suites?course=club&name=one", "[[1,1,0],[1,1,1],[1,2,1]]")
                .expect(201);
        signIn("admin");
        instructor = page;
        open(COURSE + "/new-assignment");
        fill("slug", "work");
        fill("title", "Round one");
        fill("dueAt", "2026-10-01T13:00");
        page.selectOption("[name=suite]", "one");
    }

    private void confirm() {
        click("Confirm");
        shows(".banner.good", "");
    }

    @Test
    void aQuizWithAnAccommodation() {
        fill("minutes", "20");
        click("Create the assignment");
        shows("main", "Students can start it now");
        open(WORK + "/sections");
        fill("opensAt", "2026-10-01T12:00");
        fill("dueAt", "2026-10-01T12:45");
        inspect("sections");
        click("Preview Lab 1");
        confirm();
        open(COURSE + "/members");
        click("ada");
        fill("timeFactor", "1.5");
        inspect("member");
        click("Save");
        shows(".rows", "time × 1.5");

        newBrowser(new Browser.NewContextOptions());
        signIn("ada");
        open(WORK);
        shows("main", "You have 30 minutes");
        shows("main", "12:55");
        inspect("start");
        click("Start");
        shows(".countdown", "29:5");
        page.locator("a.tile").click();
        settle();
        fill("answer", "2,1 -> 2,2 -> 1,2 -> 0,2");
        shows(".counter", "3 moves");
        inspect("quiz-case");

        judge.now.set(judge.now.get().plusSeconds(30 * 60 - 1));
        open(page.url());
        shows(".countdown", "Your time is up");
        judge.now.set(judge.now.get().plusSeconds(2));
        open(page.url());
        shows(".banner", "Your time is up");
        assertThat(page.inputValue("[name=answer]")).isEqualTo("2,1 -> 2,2 -> 1,2 -> 0,2");

        admin.put("/api/v1" + WORK + "/extensions/ada", "{\"extraMinutes\":5}").expect(200);
        open(page.url());
        click("Submit");
        shows(".result", "Accepted");
        shows(".countdown", "4:5");
        fill("message", "Did the extra minutes count?");
        click("Ask");
        shows("#question", "Did the extra minutes count?");

        page = instructor;
        open(COURSE + "/questions");
        inspect("questions");
        click("Ada Test, in Round one");
        inspect("question");
    }

    @Test
    void aContestFromJoiningToTheUnfrozenBoard() {
        page.selectOption("[name=scoreboard]", "true");
        fill("freezeAt", "2026-10-01T12:30");
        click("Create the assignment");
        shows("main", "The assignment is created");
        open(COURSE + "/join-link");
        click("Turn the link on");
        shows("main", "0 of at most 100");
        inspect("join-link");
        open(WORK + "/projector");
        String link = page.getAttribute(".qr", "aria-label").replace("QR code for ", "");

        Page guest = newBrowser(new Browser.NewContextOptions());
        open(link);
        fill("name", "<Flint>");
        fill("password", TestJudge.PASSWORD);
        inspect("join");
        click("Join");
        shows("main", "Your login is guest-");
        settle();
        String caseName = page.url().replaceAll(".*/", "");
        fill("answer", "2,1 -> 2,2 -> 2,1 -> 2,2 -> 1,2 -> 0,2");
        click("Submit");
        shows(".result", "Not optimal");
        open(WORK + "/scoreboard");
        shows(".own", "<Flint>");

        page = instructor;
        shows("#answered", "1 has answered");
        assertThat(page.locator("main").innerText()).doesNotContain("5 moves", "3 moves");
        page.getByText("Show the spread of answers").click();
        shows("#spread", "5 moves");
        inspect("projector");
        click("Why can't it be shorter?");
        shows(".lesson", "3");

        judge.now.set(judge.now.get().plusSeconds(40 * 60));
        judge.as("ada")
                .post("/api/v1" + WORK + "/cases/" + caseName + "/submissions", "2,1 -> 2,2 -> 1,2 -> 0,2")
                .expect(201);
        page = guest;
        shows("#standings", "The board is frozen");
        assertThat(page.locator("#standings").innerText()).doesNotContain("Ada");
        judge.now.set(judge.now.get().plusSeconds(30 * 60));
        shows("tbody tr:first-child", "Ada Test");
        shows(".own", "60");
        inspect("scoreboard");

        page = instructor;
        open(WORK + "/similarity");
        inspect("similarity");
    }
}
