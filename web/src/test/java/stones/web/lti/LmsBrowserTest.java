package stones.web.lti;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;
import stones.web.testing.FakePlatform;

class LmsBrowserTest extends BrowserTestBase {
    private FrameLocator frame() {
        return page.frameLocator("iframe");
    }

    private void press(String name) {
        frame().getByRole(
                        AriaRole.BUTTON,
                        new FrameLocator.GetByRoleOptions().setName(name).setExact(true))
                .click();
    }

    @Test
    void fromRegistrationToAGradeInTheGradebook() throws IOException {
        try (FakePlatform lms = new FakePlatform(judge)) {
            register(lms);
            Page teacher = place(lms);
            answer(lms);

            page = teacher;
            page.navigate(lms.framing(lms.teacher()));
            frame().getByText("LMS", new FrameLocator.GetByTextOptions().setExact(true))
                    .click();
            page = page.waitForPopup(() -> press("Open in a new window"));
            shows(".tag.good", "Sent: 1");
            inspect("lms-course");
            lms.services.addMember("s2", "Sue O&#039;Brien", "Learner");
            click("Sync the roster");
            shows("table", "Sue O'Brien");
            click("Import");
            click("Students listed twice");
            inspect("duplicates");

            newBrowser(new Browser.NewContextOptions());
            page.navigate(lms.framingWithoutCookies(lms.student("s2", "", "hw")));
            page = page.waitForPopup(
                    () -> frame().getByText("Open in a new window").click());
            shows("h1", "Homework");
            assertThat(judge.query("select count(*) from lti_identity")).containsExactly("3");
        }
    }

    private void register(FakePlatform lms) {
        signIn("admin");
        open("/lms/new");
        inspect("lms-by-hand");
        open("/lms");
        click("Make an invitation");
        inspect("lms");
        page.navigate(lms.pageFraming(
                lms.registrationUrl(page.locator(".secret input").inputValue())));
        press("Finish");
        page.waitForFunction("document.title === 'org.imsglobal.lti.close'");
    }

    private Page place(FakePlatform lms) {
        newBrowser(new Browser.NewContextOptions());
        page.navigate(lms.framing(lms.deepLinking(lms.teacher())));
        frame().getByText("Set up Algorithms <7>").waitFor();
        press("Create the course");
        frame().getByText("New assignment").click();
        frame().locator("[name=slug]").fill("hw");
        frame().locator("[name=title]").fill("Homework");
        frame().locator("[name=points]").fill("50");
        frame().locator("[name=suite]").selectOption("@classic");
        frame().locator("[name=expect]").selectOption("count");
        press("Create the assignment");
        frame().getByText("Placed").waitFor();

        page.navigate(lms.framing(lms.deepLinking(lms.teacher())));
        press("Choose Homework");
        frame().getByText("Placed").waitFor();
        assertThat(lms.placed).hasSize(2).allSatisfy(link -> {
            assertThat(link.at("/custom/assignment").asText()).isEqualTo("hw");
            assertThat(link.at("/lineItem/scoreMaximum").asDouble()).isEqualTo(50);
        });
        return page;
    }

    private void answer(FakePlatform lms) {
        newBrowser(new Browser.NewContextOptions());
        page.navigate(lms.framing(lms.student("s1", "Sam", "hw")));
        frame().getByText("link it under Account").waitFor();
        frame().locator(".tile[href$='/cases/one-spare']").click();
        frame().locator(".board[data-ready]").waitFor();
        frame().locator("[name=answer]").fill("3");
        frame().locator("button[formaction$='/submit']").click();
        frame().locator(".banner.good").first().waitFor();
        await(() -> lms.services.columns.get(0).grades().equals(Map.of("s1", 2.0)));
    }
}
