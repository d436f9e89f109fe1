package stones.web.submission.code;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Request;
import com.microsoft.playwright.Response;
import java.io.IOException;
import java.io.OutputStream;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.regex.Matcher;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.web.testing.BrowserTestBase;

class CodePageTest extends BrowserTestBase {
    /** The terminal's tests use the same functions. */
    private static String pairing(String language, String statement) throws IOException {
        return Files.readString(Path.of(
                        "../grader/src/test/resources/functions/pairing." + (language.equals("python") ? "py" : "js")))
                .replaceFirst("(#|//) SLIP", Matcher.quoteReplacement(statement));
    }

    private void openEditor(String path, String language) {
        open(path);
        page.locator(".code[data-ready]").waitFor();
        assumeTrue(
                page.locator("option[value=" + language + "]").count() > 0 || System.getenv("CI") != null,
                "The build had no npm");
        page.selectOption("[name=language]", language);
        page.setDefaultTimeout(60_000);
    }

    private void type(String source) {
        page.evaluate("source => ace.edit(document.querySelector('.editor')).setValue(source, -1)", source);
    }

    private void test(String source) {
        type(source);
        click("Test");
    }

    /** The page shows no output before a call ends, so a test cannot see there that a loop has begun. */
    private void overhearTheWorker() {
        page.addInitScript("""
            Worker = class extends Worker {
              constructor(...given) {
                super(...given);
                this.addEventListener('message', ({ data }) => (window.lastPrinted = data.printed));
              }
            };""");
    }

    @Test
    void anEditorsMarksAndAMissingLibraryAreTreatedAsInATerminal() {
        openEditor("/code", "javascript");
        test("missing();\n// @lc code=start\n_.noop();\nfunction minimumMoves() {\n}\n// @lc code=end\n");
        shows(".outcome", "site supplies lodash");
        shows(".outcome", "solution.js:3");
    }

    private void awaitPrinted(String text) {
        page.waitForCondition(
                () -> String.valueOf(page.evaluate("window.lastPrinted")).contains(text));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        python     | print('saw', grid, end=' ')    | grid[7]    | solution.py", line 4 | while True: pass
        javascript | console.log('saw', JSON.stringify(grid))  | grid[7][0] | solution.js:3        | for (;;);
        """)
    void testsRightGreedyCrashingAndLoopingFunctions(
            String language, String print, String crash, String line, String loop) throws IOException {
        page.setViewportSize(360, 740);
        openEditor("/code", language);
        test(pairing(language, print).replace("= false", "= true").replace("= False", "= True"));
        shows(".outcome .bad", "the nearest pile");
        page.locator("[data-act=stop]:disabled").waitFor();
        assertThat(page.locator(".outcome .bad pre").innerText().replace(" ", ""))
                .isEqualTo("saw" + page.locator(".outcome .bad").getAttribute("data-failed-grid"));
        isInView(".outcome .bad");
        shows(".outcome .counter", "0 of 2 moves");
        shows(".editor .ace_function", "minimumMoves");
        inspect("code-failure-" + language);

        test(pairing(language, crash));
        shows(".outcome pre", line);

        test(pairing(language, loop));
        shows(".status", "Running");
        click("Stop");
        shows(".outcome", "had not answered any grid");

        test(pairing(language, "greedy = = 1"));
        shows(".outcome .bad", line);

        test(pairing(language, print));
        shows(".outcome .good", "Right on all 24,310 grids");
        shows(".outcome .good pre", "saw");
    }

    @Test
    void anEndlessLoopCostsAMessage() throws IOException {
        page.clock().install();
        overhearTheWorker();
        openEditor("/code", "javascript");
        test("console.log('loaded');" + pairing("javascript", "for (;;) console.log('again');"));
        awaitPrinted("again");
        page.waitForCondition(() -> {
            page.clock().fastForward(11_000);
            return page.locator(".outcome .bad").count() > 0;
        });
        shows(".outcome", "did not return in time");
        shows(".outcome pre", "loaded");
        shows(".outcome pre", "again");
    }

    @Test
    void aFunctionWhoseTimeRunsOutIsIncompleteAndCanBeGivenMore() throws IOException {
        String slow = "for (const end = Date.now() + 2; Date.now() < end; );";
        page.clock().install();
        openEditor("/code", "javascript");
        test(pairing("javascript", slow));
        // The page's clock jumps after each answer, by less than the limit for one grid.
        Locator counter = page.locator(".running small");
        AtomicReference<String> shown = new AtomicReference<>("");
        page.waitForCondition(() -> {
            String now = counter.textContent();
            if (!shown.getAndSet(now).equals(now)) {
                page.clock().fastForward(2_000);
            }
            return page.locator(".outcome .banner").count() > 0;
        });
        shows(".outcome .warn", "Incomplete");
        shows(".outcome .warn", "of the 24,310 grids of 3 x 3. The time ran out, so it has not passed.");
        inspect("code-incomplete");

        String seconds = page.locator(".outcome button").getAttribute("data-seconds");
        shows(".outcome .warn", "a time limit of " + seconds + " s is enough to finish");
        type(pairing("javascript", ""));
        Request first = page.waitForRequest("**/code/test", () -> click("Test again for " + seconds + " s"));
        assertThat(first.postData()).contains("\"limit\":" + seconds + "000,");
        shows(".outcome .good", "Right on all 24,310 grids");
    }

    @Test
    void pythonsErrorsAreNamedAndWhatItPrintedIsKept() {
        openEditor("/code", "python");
        test("def minimumMoves(grid): return minimumMoves(grid)\ninput()");
        shows(".outcome .bad", "RecursionError");
        shows(".outcome .printed", "Line 2, below the function");

        test("""
            @cache
            def deeper(n): return deeper(n + 1)
            def minimumMoves(grid):
                print('before', end='')
                return deeper(0)""");
        shows(".outcome .bad pre:has-text('line 2')", "RecursionError");
        assertThat(page.locator(".outcome .bad pre").last().innerText()).isEqualTo("before");

        test("print('top', end='')\nimport numpy");
        shows(".outcome .bad", "numpy");
        assertThat(page.locator(".outcome").innerText()).doesNotContain("micropip");
        assertThat(page.locator(".outcome pre").last().innerText()).isEqualTo("top");
    }

    @Test
    void aGridOfOnesOwnShowsWhatNodePrintsAndNoOptimum() throws IOException, InterruptedException {
        String prints = """
            class Pile { constructor() { this.at = [0, 1]; this['a b'] = "it's"; } }
            console.log(new Map([['0,1', Infinity], [[1], new Set([NaN, -0, 2n])]]), [[1, 3], [0, 0]], new Pile());
            console.log([undefined, null, 'a', , ,], new Array(3), new Int32Array(2), {}, [[[[1]]]], Math.max, new Array(101).fill(0));
            console.log('%d of %s, 100%% %o', 1, 'é', 'x', 'more');
            process.stdout.write('no end');
            """;
        overhearTheWorker();
        openEditor("/code", "javascript");
        type("function minimumMoves(grid) {" + prints + "return 1000 + grid[1][0]; }\nnull.x;");
        fill("grid", "1 1\n1 9");
        click("Run on this grid");
        shows(".outcome .warn", "12 stones");
        fill("grid", "0 0\n4 0");
        Response read = page.waitForResponse("**/code/grid", () -> click("Run on this grid"));
        assertThat(read.text().replaceAll("\\s", "")).isEqualTo("{\"grid\":[[0,0],[4,0]]}");
        shows(".outcome", "On your grid it returned");
        shows(".outcome p", "1004");
        String printed = page.locator(".outcome pre").first().innerText();
        shows(".outcome .printed", "Line 7, below the function");
        inspect("code-own-grid");

        type("function minimumMoves() { console.log('stuck'); for (;;); }");
        click("Run on this grid");
        awaitPrinted("stuck");
        click("Stop");
        shows(".outcome :has-text('had not returned') pre", "stuck");

        assumeTrue(
                System.getenv("CI") != null
                        || page.locator("option[value=python]").count() > 0,
                "There is no Node");
        Process node = new ProcessBuilder("node").start();
        try (OutputStream in = node.getOutputStream()) {
            in.write(prints.getBytes(UTF_8));
        }
        assertThat(printed.replaceAll("\\s+", " "))
                .isEqualTo(new String(node.getInputStream().readAllBytes(), UTF_8).replaceAll("\\s+", " "));
        assertThat(node.waitFor()).isZero();
    }

    @Test
    void codeReachesNeitherOurRoutesNorAnotherServer() throws IOException {
        AtomicInteger visits = new AtomicInteger();
        com.sun.net.httpserver.HttpServer other =
                com.sun.net.httpserver.HttpServer.create(new InetSocketAddress("127.0.0.1", 0), 0);
        other.createContext("/", exchange -> {
            visits.incrementAndGet();
            exchange.getResponseHeaders().add("Access-Control-Allow-Origin", "*");
            exchange.sendResponseHeaders(200, -1);
        });
        other.start();
        try {
            allowPolicyViolations();
            openEditor("/code", "javascript");
            test("""
        function minimumMoves() {
          return ['/assets/sandbox/harness.py', '/healthz', '/assets/sandbox/../../healthz', 'http://127.0.0.1:%d/'].map((url) => {
            try {
              const request = new XMLHttpRequest();
              request.open('GET', url, false);
              request.send();
              return 'reached';
            } catch {
              return 'blocked';
            }
          }).join(' ');
        }""".formatted(other.getAddress().getPort()));
            shows(".outcome", "reached blocked blocked blocked");
            assertThat(visits).hasValue(0);
        } finally {
            other.stop(0);
        }
    }

    @Test
    void aDraftSurvivesAReloadAndPythonIsLoadedOnlyWhenItRuns() {
        List<String> requests = new ArrayList<>();
        page.context().onRequest(request -> requests.add(request.url()));
        open("/");
        assertThat(requests).noneMatch(url -> url.contains("/ace/"));
        openEditor("/code", "javascript");
        inspect("code");
        page.locator(".editor").click();
        page.keyboard().type("// my draft");
        page.reload();
        shows(".editor", "// my draft");
        assertThat(requests).noneMatch(url -> url.contains("pyodide"));
    }

    private String code() {
        return (String) page.evaluate("ace.edit(document.querySelector('.editor')).getValue()");
    }

    private void useDraft(String text) {
        page.locator(".drafts").evaluate("list => list.open = true");
        page.locator(".drafts > div:has(pre:text-is('" + text + "')) button")
                .first()
                .click();
    }

    @Test
    void noTypedCodeIsLost() {
        String path = createAssignment("count");
        openEditor("/code", "javascript");
        type("signed out");
        // As release 1.1.0 stored it, for all of an account's pages.
        page.evaluate("localStorage.setItem('stones/code/teacher/javascript', 'of 1.1.0')");
        signIn("ada");
        open("/code");
        shows(".editor", "signed out");

        signIn("teacher");
        openEditor(path + "/code", "javascript");
        assertThat(code()).isEqualTo("of 1.1.0");
        shows(".drafts[open]", "Typed while signed out");
        inspect("code-drafts");
        type("homework");
        openEditor("/code", "javascript");
        assertThat(code()).isEqualTo("of 1.1.0");
        useDraft("homework");
        assertThat(code()).isEqualTo("homework");
        useDraft("of 1.1.0");

        Page first = page;
        page = page.context().newPage();
        openEditor("/code", "javascript");
        type("second tab");
        page = first;
        shows(".editor", "second tab");
        // A tab is not told of its own writes, so this stands for a change that a frozen tab has missed.
        page.evaluate("""
            localStorage.setItem('stones/code/teacher/javascript', 'newer');
            ace.edit(document.querySelector('.editor')).insert('stale')""");
        shows(".drafts[open] pre", "newer");

        String stored = code();
        page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }");
        type("too much");
        shows(".unstored:visible", "cannot store your draft");
        page = page.context().newPage();
        openEditor("/code", "javascript");
        assertThat(code()).isEqualTo(stored);
        openEditor(path + "/code", "javascript");
        assertThat(code()).isEqualTo("homework");
    }

    @Test
    void anAssignmentThatWantsMovesTakesNoCountAndWastesNoAttempt() throws IOException {
        String path = createAssignment("sequence");
        signIn("ada");
        openEditor(path + "/code", "javascript");
        test(pairing("javascript", ""));
        shows(".outcome .bad", "It must return the moves");

        type("function minimumMoves(grid) { return grid[0][0] === 9 ? [[0, 0, 2, 2]] : 7; }");
        click("Run on my grids");
        shows(".outcome .warn", "The function returned 7. It must return the moves");
        shows(".outcome .warn:has-text('Left out: corner')", "Move 1");
        assertThat(page.locator(".outcome").innerText()).doesNotContainIgnoringCase("line");
        assertThat(page.locator("[data-answers]").isVisible()).isFalse();

        open(path + "/answers");
        choose("answers.txt", "[corner]\n0 0 2 2\n");
        page.locator("main form button.primary").click();
        shows(".banner.warn:has-text('still uses an attempt')", "Move 1");
        inspect("upload-illegal-move");
    }

    private String createAssignment(String expect) {
        admin.post("/api/v1/courses", "{\"slug\":\"algo\",\"title\":\"Algorithms\"}")
                .expect(201);
        admin.upload("/api/v1/courses/algo/roster", "list.csv", "login,name\nada,Ada Test\n")
                .expect(200);
        admin.put("/api/v1/courses/algo/members/teacher", "{\"role\":\"instructor\"}")
                .expect(200);
        admin.post(
                        "/api/v1/courses/algo/assignments",
                        "{\"slug\":\"hw\",\"title\":\"Homework\",\"expect\":\"" + expect
                                + "\",\"suite\":\"@classic\",\"asksForSource\":true}")
                .expect(201);
        return "/courses/algo/assignments/hw";
    }

    @Test
    void answersAnAssignmentThroughTheUsualPreviewAndStaffGetOnlyText() throws IOException {
        String path = createAssignment("count");
        signIn("ada");
        open(path);
        inspect("assignment-asking-for-source");
        openEditor(path + "/code", "javascript");
        type(pairing("javascript", "if (grid[0][0] === 9) throw new Error('a <big> heap');"));
        click("Run on my grids");
        shows(".outcome", "Left out: corner");
        inspect("code-assignment");
        click("Preview the other answers");
        click("Submit 24 answers");
        shows(".banner", "Your source is stored.");

        openEditor(path + "/code", "javascript");
        type(pairing("javascript", "// ada's own"));
        click("Run on my grids");
        click("Submit 1 answer");
        shows("h2", "Score: 100");

        signIn("teacher");
        open(path + "/students/ada");
        shows("pre.source", "// ada's own");
        inspect("student-with-source");
        openEditor(path + "/code", "javascript");
        assertThat(page.locator(".code").textContent()).doesNotContain("ada's own");
    }
}
