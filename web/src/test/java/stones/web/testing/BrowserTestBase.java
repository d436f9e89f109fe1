package stones.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.deque.html.axecore.playwright.AxeBuilder;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.AriaRole;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Cookie;
import com.microsoft.playwright.options.FilePayload;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.RegisterExtension;
import stones.grader.process.SearchPath;

/** Drives a judge in Chromium. Without one on the PATH these tests are skipped, unless CI is set. */
public abstract class BrowserTestBase extends ServerTestBase {
    private static final String VIOLATIONS = """
            axe.run({ runOnly: ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'], resultTypes: ['violations'] })
                .then(found => found.passes.length ? found.violations.map(rule => rule.id + ' ' + rule.nodes[0].html) : ['nothing was checked'])""";

    /** Ace hides its text from axe, so its contrast is worked out here, by WCAG's formula. */
    private static final String PALE_CODE = """
            [...document.querySelectorAll('.ace_line, .ace_line span, .ace_gutter-cell')].filter(text => {
                const luminance = color => color.match(/[\\d.]+/g).slice(0, 3).map(part => part / 255)
                    .map(part => part <= 0.04045 ? part / 12.92 : ((part + 0.055) / 1.055) ** 2.4)
                    .reduce((sum, part, i) => sum + part * [0.2126, 0.7152, 0.0722][i], 0.05);
                const ink = luminance(getComputedStyle(text).color);
                const paper = luminance(getComputedStyle(text.closest('.ace_gutter, .ace_editor')).backgroundColor);
                return !(Math.max(ink / paper, paper / ink) >= 4.5);
            }).map(text => text.className)""";

    private static final String TRANSLATED_CODE = """
        [...document.querySelectorAll('pre, code, table.grid, .thumb b, .ace_editor')].filter(each => each.translate).map(each => each.outerHTML)""";

    /** Starting Chromium is slow, so all test classes share one, which is closed at the end of the run. */
    @RegisterExtension
    static final BeforeAllCallback QUIT_AT_THE_END =
            context -> EndOfRun.close(context, BrowserTestBase.class, BrowserTestBase::quit);

    private static Playwright playwright;
    private static Browser browser;

    protected Page page;
    private final List<BrowserContext> contexts = new ArrayList<>();
    private final List<String> errors = new ArrayList<>();
    private boolean violationsAllowed;

    @BeforeEach
    void launch() {
        // The headless shell is the same engine, and opens a page in a fraction of the time.
        Optional<Path> chromium = Stream.of("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")
                .flatMap(SearchPath::find)
                .findFirst();
        assumeTrue(chromium.isPresent() || System.getenv("CI") != null, "Chromium is not installed");
        if (browser == null) {
            playwright = Playwright.create(
                    new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
            browser = playwright
                    .chromium()
                    .launch(new BrowserType.LaunchOptions()
                            .setExecutablePath(chromium.orElseThrow(() -> new AssertionError("CI needs Chromium")))
                            .setArgs(List.of(
                                    "--disable-gpu",
                                    "--disable-quic",
                                    "--no-first-run",
                                    "--disable-background-networking",
                                    "--disable-component-update",
                                    "--disable-sync",
                                    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost")));
        }
        newBrowser(new Browser.NewContextOptions());
    }

    /** Another person's browser, which becomes the current one. */
    protected Page newBrowser(Browser.NewContextOptions options) {
        BrowserContext context = browser.newContext(options.setBaseURL(judge.address()));
        contexts.add(context);
        context.setDefaultTimeout(20_000);
        page = context.newPage();
        page.onPageError(errors::add);
        page.onConsoleMessage(message -> {
            if (!violationsAllowed
                    && message.text().contains("Content Security Policy")
                    && !message.text().contains("axe")) {
                errors.add(message.text());
            }
        });
        return page;
    }

    /** For a test of what the content security policy blocks. */
    protected void allowPolicyViolations() {
        violationsAllowed = true;
    }

    @AfterEach
    void closePages() {
        contexts.forEach(BrowserContext::close);
        assertThat(errors).isEmpty();
    }

    private static void quit() {
        if (browser != null) {
            playwright.close();
            browser = null;
        }
    }

    protected void open(String path) {
        page.navigate(path);
        settle();
    }

    protected void settle() {
        page.waitForLoadState();
        if (page.locator(".board").count() > 0) {
            page.locator(".board[data-ready]").waitFor();
        }
    }

    /** Gives the browser this person's sign-in cookie, which is quicker than the form. */
    protected void signIn(String login) {
        String secret = judge.signedIn(login).cookies.get("stones_sign_in");
        page.context().addCookies(List.of(new Cookie("stones_sign_in", secret).setUrl(judge.address())));
    }

    protected void activate(String link) {
        open(link);
        fill("password", TestJudge.PASSWORD);
        click("Set the password");
    }

    protected void click(String name) {
        page.getByRole(
                        AriaRole.BUTTON,
                        new Page.GetByRoleOptions().setName(name).setExact(true))
                .or(page.getByRole(
                        AriaRole.LINK, new Page.GetByRoleOptions().setName(name).setExact(true)))
                .first()
                .click();
    }

    protected void fill(String field, String value) {
        page.locator("[name='" + field + "']:visible").first().fill(value);
    }

    protected void choose(String fileName, String content) {
        page.locator("input[type=file]")
                .first()
                .setInputFiles(new FilePayload(fileName, "text/plain", content.getBytes(UTF_8)));
    }

    protected Locator cell(int row, int column) {
        return page.locator(".stage tr").nth(row + 1).locator("td").nth(column);
    }

    protected void shows(String selector, String text) {
        Locator found = page.locator(selector)
                .filter(new Locator.FilterOptions().setHasText(text))
                .first();
        assertThatCode(found::waitFor)
                .as(() -> "The page shows: " + page.locator("main").innerText())
                .doesNotThrowAnyException();
    }

    protected void isInView(String selector) {
        assertThat(
                        page.locator(selector)
                                .first()
                                .evaluate(
                                        "element => { const box = element.getBoundingClientRect(); return box.top >= -1 && box.bottom <= innerHeight + 1 && box.right <= innerWidth + 1; }"))
                .as("%s is in view", selector)
                .isEqualTo(true);
    }

    /** Runs axe at desktop width in the light scheme and at phone width in the dark one. With -Dscreenshots=DIR it also keeps pictures. */
    protected void inspect(String name) {
        settle();
        // Run in the page, since the library's own runner opens a second one each time.
        page.evaluate(AxeBuilder.getAxeScript());
        for (boolean phone : List.of(true, false)) {
            page.setViewportSize(phone ? 360 : 1200, phone ? 740 : 800);
            page.emulateMedia(
                    new Page.EmulateMediaOptions().setColorScheme(phone ? ColorScheme.DARK : ColorScheme.LIGHT));
            assertThat((List<?>) page.evaluate(VIOLATIONS)).as(name).isEmpty();
            assertThat((List<?>) page.evaluate(PALE_CODE)).as(name).isEmpty();
            assertThat((List<?>) page.evaluate(TRANSLATED_CODE)).as(name).isEmpty();
            assertThat(page.evaluate("document.documentElement.scrollWidth <= innerWidth"))
                    .as("%s fits the width", name)
                    .isEqualTo(true);
            photograph(name + (phone ? "-phone" : "-desktop"), phone);
        }
        // A click can miss until Chromium has drawn the page at its present size.
        page.evaluate("scrollTo(0, 0)");
        page.screenshot();
    }

    private void photograph(String name, boolean dark) {
        String folder = System.getProperty("screenshots");
        for (boolean night : folder == null ? List.<Boolean>of() : List.of(!dark, dark)) {
            page.emulateMedia(
                    new Page.EmulateMediaOptions().setColorScheme(night ? ColorScheme.DARK : ColorScheme.LIGHT));
            page.screenshot(new Page.ScreenshotOptions()
                    .setFullPage(true)
                    .setPath(Path.of(folder, name + (night ? "-dark" : "-light") + ".png")));
        }
    }
}
