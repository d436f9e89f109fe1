package stones.web.lti;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.FrameLocator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.AriaRole;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;
import stones.web.testing.FakePlatform;
import stones.web.testing.HostedCanvas;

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
        try (HostedCanvas canvas = new HostedCanvas(judge)) {
            FakePlatform lms = canvas.school;
            register(canvas);
            Page teacher = place(lms);
            answer(lms);

            page = teacher;
            page.navigate(lms.framing(lms.teacher()));
            frame().getByText("LMS", new FrameLocator.GetByTextOptions().setExact(true))
                    .click();
            page = page.waitForPopup(() -> press("Open in a new window"));
            shows(".tag.good", "Sent: 1");
            inspect("lms-course");
            lms.services.addMember("s2", "Sue O'Brien", "Learner");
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

    @Test
    void aNewTermsDatesAreShownBeforeTheyAreCopied() throws IOException {
        try (FakePlatform lms = new FakePlatform(judge)) {
            lms.register(admin);
            page.navigate(lms.launching(lms.fromMoodle(lms.teacher(), "2026-09-01")));
            click("Create the course");
            click("New assignment");
            fill("slug", "hw");
            fill("title", "Homework");
            fill("dueAt", "2026-10-30T23:59");
            page.locator("[name=suite]").selectOption("@classic");
            page.locator("[name=expect]").selectOption("count");
            click("Create the assignment");
            shows("h1", "Homework");

            page.navigate(lms.launching(lms.fromMoodle(lms.teacher(), "2027-01-11")));
            shows(".lead", "reset");
            inspect("lms-reset");
            fill("slug", "spring");
            fill("firstOpening", "2027-01-14");
            click("Create the course");
            shows("table", "23:59");
            inspect("lms-copy-dates");
            click("Confirm");
            shows(".cards", "Homework");
            assertThat(page.url()).endsWith("/courses/spring");
        }
    }

    private void register(HostedCanvas canvas) {
        signIn("admin");
        open("/lms/new");
        inspect("lms-by-hand");
        open("/lms");
        click("Make an invitation");
        inspect("lms");
        page.navigate(canvas.school.pageFraming(
                canvas.registrationUrl(page.locator(".secret input").inputValue())));
        press("Finish");
        page.waitForFunction("() => document.title === 'org.imsglobal.lti.close'");
        open("/lms");
        page.getByText("needs a deployment ID").click();
        fill("deploymentIds", "dep-1");
        click("Save");
        shows(".banner", "saved");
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

        Page inLms = newBrowser(new Browser.NewContextOptions());
        page.navigate(lms.framingWithoutCookies(lms.deepLinking(lms.teacher())));
        page = page.waitForPopup(() -> frame().getByText("Open in a new window").click());
        page.waitForClose(() -> click("Choose Homework"));
        page = inLms;
        page.waitForFunction("() => document.title === 'LtiDeepLinkingResponse'");
        assertThat(lms.placed).hasSize(2).allSatisfy(link -> {
            assertThat(link.at("/custom/assignment").asText()).isEqualTo("hw");
            assertThat(link.at("/lineItem/scoreMaximum").asDouble()).isEqualTo(50);
        });
        return page;
    }

    private void answer(FakePlatform lms) {
        newBrowser(new Browser.NewContextOptions());
        // This is what a frame meets where third-party storage is blocked.
        page.addInitScript(
                "Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('', 'SecurityError'); } })");
        List<String> dialogs = new CopyOnWriteArrayList<>();
        page.onDialog(dialog -> {
            dialogs.add(dialog.type());
            dialog.dismiss();
        });
        page.navigate(lms.framing(lms.student("s1", "Sam", "hw")));
        frame().getByText("link it under Account").waitFor();
        frame().locator(".tile[href$='/cases/one-spare']").click();
        frame().locator(".board[data-ready]").waitFor();
        frame().locator("[name=answer]").fill("3");
        page.frames().get(1).waitForFunction("() => onbeforeunload !== null");
        page.frames().get(1).evaluate("location.reload()");
        page.waitForCondition(() -> !dialogs.isEmpty());
        frame().locator("button[formaction$='/submit']").click();
        frame().locator(".banner.good").first().waitFor();
        assertThat(dialogs).as("Only leaving without sending asks").containsExactly("beforeunload");
        await(() -> lms.services.columns.get(0).grades().equals(Map.of("s1", 2.0)));
    }
}
