package stones.web.report;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.Page;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;

/** What staff and students do between the deadlines, and what a lecture room's screens must fit. */
class TermBrowserTest extends BrowserTestBase {
    private static final String COURSE = "/courses/algo";
    private static final String HW = COURSE + "/assignments/hw";

    @BeforeEach
    void makeCourse() {
        admin.post("/api/v1/courses", "{\"slug\":\"algo\",\"title\":\"Algorithms\"}")
                .expect(201);
        String others = IntStream.range(0, 30)
                .mapToObj(n -> "s" + n + ",Student " + n + ",s" + n + "@example.test\n")
                .collect(joining());
        admin.post(
                        "/api/v1" + COURSE + "/roster",
                        "login,name,email\nada," + "W".repeat(40) + ",ada@example.test\n" + others)
                .expect(200);
        admin.post("/api/v1" + COURSE + "/assignments", """
                {"slug": "hw", "title": "Round one", "suite": "@classic", "expect": "either", "scoreboard": true,
                 "opensAt": "2026-10-01T12:05:00Z", "dueAt": "2026-10-01T13:00:00Z"}""").expect(201);
    }

    private void pass(int minutes) {
        judge.now.set(judge.now.get().plusSeconds(60L * minutes));
    }

    @Test
    void aLectureFromTheEarlyQrCodeToAnAnnouncement() {
        Page lectern = page;
        signIn("admin");
        open(HW + "/projector");
        String link = page.getAttribute(".qr", "aria-label").replace("QR code for ", "");
        Page phone = newBrowser(new Browser.NewContextOptions());
        signIn("ada");
        open(link);
        assertThat(page.locator("main").innerText()).contains("not open yet").doesNotContain("403");
        pass(5);
        shows(".goal", "Leave exactly one stone");
        settle();
        fill("answer", "3");

        page = lectern;
        open(HW + "/announcements");
        fill("text", "Count <each> step.");
        click("Announce");
        inspect("announcements");
        page = phone;
        shows("#announcements", "Count <each> step.");
        inspect("announced");
        click("Submit");
        open("/");
        shows("#news", "Count <each> step.");
        open(HW + "/scoreboard");
        inspect("scoreboard-long-name");
        page.setViewportSize(360, 740);
        page.locator(".own").scrollIntoViewIfNeeded();
        isInView(".own td:last-child");

        page = lectern;
        open(HW + "/projector");
        page.setViewportSize(1280, 720);
        List.of(".qr", "[value=proof]", ".stage .grid").forEach(this::isInView);
        click("Show an optimal solution");
        page.locator(".lesson .player button").first().waitFor();
        page.evaluate("scrollTo(0, 0)");
        List.of(".lesson .player", ".lesson .grid", "[value=proof]").forEach(this::isInView);
    }

    @Test
    void theGradebookOnAPhoneAndADroppedStudent() {
        pass(120);
        signIn("admin");
        open(COURSE + "/gradebook");
        page.check("[name=behind]");
        click("Search");
        shows("summary", "addresses (31)");
        inspect("gradebook-behind");
        page.setViewportSize(360, 740);
        assertThat(page.evaluate("new Set([...document.querySelectorAll('.tabs a')].map(tab => tab.offsetTop)).size"))
                .isEqualTo(2);
        page.locator(".gradebook .scroll").evaluate("box => { box.scrollIntoView(); box.scrollTo(9999, 9999); }");
        List.of(".gradebook thead th:last-child", ".gradebook tbody tr:last-child th")
                .forEach(this::isInView);

        admin.send("DELETE", "/api/v1" + COURSE + "/members/s1", "").expect(204);
        open(HW + "/students/s1");
        shows(".banner", "has been dropped");
        open(COURSE + "/members");
        click("Bring back");
        click("Confirm");
        shows(".banner.good", "s1 is in the course as a student");
    }
}
