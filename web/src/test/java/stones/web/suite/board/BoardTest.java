package stones.web.suite.board;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.JsonParser;
import com.microsoft.playwright.Browser;
import com.microsoft.playwright.CDPSession;
import com.microsoft.playwright.Route;
import com.microsoft.playwright.options.BoundingBox;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import stones.web.testing.BrowserTestBase;

/** A visitor plays and checks a case on the board. */
class BoardTest extends BrowserTestBase {
    private static final String LONG_ANSWER = "2 1 2 2\n2 2 2 1\n".repeat(10_000) + "2 1 2 2\n2 2 1 2\n1 2 0 2";
    private static final String FIRST = "/practice/@classic/one-spare";
    private static final String DETOUR = "2,1 -> 2,2 -> 2,1 -> 2,2 -> 1,2 -> 0,2";

    private String answer() {
        return page.locator("[name=answer]").inputValue();
    }

    private void check(String answer, String verdict) {
        fill("answer", answer);
        click("Check");
        shows(".result strong", verdict);
    }

    @Test
    void solvesByMouseAndRemembersIt() {
        open("/");
        inspect("home");
        cell(2, 1).click();
        cell(2, 2).click();
        cell(2, 2).dragTo(cell(1, 2));
        click("Undo");
        shows(".counter", "1 move");
        click("Redo");
        cell(1, 2).click();
        cell(0, 2).click();
        shows(".result", "Accepted");
        assertThat(answer()).isEqualTo("(2,1) -> (2,2)\n(2,2) -> (1,2)\n(1,2) -> (0,2)\n");

        page.reload();
        shows(".solved-before:visible", "You have solved");
        open("/practice/@classic");
        shows(".lead", "1 of 25 solved");
        inspect("practice-suite");
        click("Next unsolved case");
        shows("h1", "Two piles");
    }

    @Test
    void solvesByKeyboardAlone() {
        open("/");
        for (int tabs = 0; tabs < 10 && page.locator("td:focus").count() == 0; tabs++) {
            page.keyboard().press("Tab");
        }
        List.of("ArrowDown", "ArrowDown", "ArrowRight", "Enter", "ArrowUp", "ArrowUp", "ArrowRight")
                .forEach(page.keyboard()::press);
        shows(".said", "Move 3: (0,1) \u2192 (0,2)");
        shows(".result", "Accepted");
        assertThat(page.locator("td.held").count()).isZero();

        page.locator(".moves [aria-current]").press("ArrowUp");
        page.keyboard().press("ArrowUp");
        shows(".counter", "1 of 3 moves");
        cell(0, 0).press("Enter");
        page.keyboard().press("Escape");
        shows(".said", "Put the stone down");
    }

    @Test
    void playsTwelveByTwelveByTouchOnAPhone() {
        newBrowser(new Browser.NewContextOptions().setHasTouch(true).setViewportSize(360, 740));
        open("/practice/@larger/sparse-12x12");
        assertThat(page.locator(".surface").evaluate("box => box.scrollWidth <= box.clientWidth"))
                .isEqualTo(true);
        cell(11, 9).tap();
        cell(11, 10).tap();
        assertThat(answer()).isEqualTo("(11,9) -> (11,10)\n");
        inspect("twelve");
    }

    @Test
    void onAPhoneASwipeScrollsAndTheMarkedMoveComesIntoView() {
        newBrowser(new Browser.NewContextOptions()
                .setHasTouch(true)
                .setIsMobile(true)
                .setViewportSize(360, 640));
        open("/practice/@scale/scatter-20x20");
        BoundingBox stone =
                page.locator("tr:nth-child(5) td:not(.vacant)").nth(3).boundingBox();
        CDPSession finger = page.context().newCDPSession(page);
        for (int step = 0; step <= 4; step++) {
            String touch = step == 4
                    ? "{'type':'touchEnd','touchPoints':[]}"
                    : "{'type':'%s','touchPoints':[{'x':%d,'y':%d}]}"
                            .formatted(
                                    step == 0 ? "touchStart" : "touchMove",
                                    (int) stone.x + 12,
                                    (int) stone.y + 12 - 10 * step);
            finger.send(
                    "Input.dispatchTouchEvent", JsonParser.parseString(touch).getAsJsonObject());
        }
        await(() -> page.evaluate("scrollY > 0").equals(true));
        assertThat(answer()).isEmpty();

        check("1 19 3 19", "Illegal move");
        assertThat(
                        page.locator("td.marked")
                                .evaluate(
                                        "cell => { const box = cell.getBoundingClientRect(); return cell.contains(document.elementFromPoint(box.x + 12, box.y + 12)); }"))
                .isEqualTo(true);
        assertThat(page.locator(".said.bad").evaluate("said => said.getBoundingClientRect().bottom <= innerHeight"))
                .isEqualTo(true);
    }

    @Test
    void thirtyColumnsFitADesktop() {
        open("/practice/@scale/corner-30x30");
        assertThat(page.locator(".surface").evaluate("box => box.scrollWidth <= box.clientWidth"))
                .isEqualTo(true);
    }

    @Test
    void oneMoveIsMendedAndTheRestIsKept() {
        page.setViewportSize(360, 740);
        open(FIRST);
        check("2 1 2 2\n2 2 0 2\n1 2 0 2", "Illegal move");
        isInView(".result .banner:has(button)");
        isInView("td.marked");
        inspect("board-illegal-move");
        click("Remove move 2");
        shows(".counter", "2 moves");
        click("Undo");
        click("Remove this move");
        cell(2, 2).click();
        cell(1, 2).click();
        shows(".said", "Put in as move 2");
        click("Check");
        shows(".result", "Accepted");

        fill("answer", DETOUR);
        shows(".counter", "5 moves");
        click("Undo");
        shows(".counter", "4 moves");
    }

    @Test
    void noInnocentCellIsMarkedAndASolvedGridNeedsNoMove() {
        open("/practice/@classic/solved");
        check("7 7 7 8", "Illegal move");
        assertThat(page.locator("td.marked").count()).isZero();
        check("", "Accepted");
    }

    @Test
    void aLongAnswerStaysOutOfTheBoxAndSurvivesAReload() {
        open(FIRST);
        choose("moves.txt", LONG_ANSWER);
        shows(".counter", "20,003 moves");
        page.reload();
        shows(".counter", "20,003 moves");
        assertThat(page.locator(".answer textarea").inputValue()).isEmpty();
        click("Check");
        shows(".result", "Not optimal");
        inspect("long-answer");
    }

    @Test
    void leavingAsksFirstUntilTheBrowserHasKeptALongAnswer() {
        open(FIRST);
        choose("moves.txt", LONG_ANSWER);
        shows(".counter", "20,003 moves");
        // A transaction that stays busy holds up those that come after it.
        page.evaluate("""
                new Promise(begun => indexedDB.open('stones').onsuccess = opened => {
                    const texts = opened.target.result.transaction('texts', 'readwrite').objectStore('texts');
                    const stayBusy = () => window.released || (texts.count().onsuccess = stayBusy);
                    begun(void stayBusy());
                })""");

        choose("moves.txt", "2 1 2 2\n2 2 2 1\n" + LONG_ANSWER);
        page.waitForFunction("() => onbeforeunload !== null");
        shows(".counter", "20,003 moves");

        page.evaluate("window.released = true");
        shows(".counter", "20,005 moves");
        assertThat(page.evaluate("onbeforeunload")).isNull();
        page.reload();
        shows(".counter", "20,005 moves");
    }

    @Test
    void showsWhereEachAnswerWentWrong() {
        open(FIRST);
        check("5", "Wrong count");
        check("2 1 R", "Unfinished");
        assertThat(page.locator("td.marked").count()).isEqualTo(2);
        check("2 1 2 2\n2 2 oops", "Unreadable");
        assertThat(page.evaluate("document.activeElement.selectionStart")).isEqualTo(12);
        check(DETOUR, "Not optimal");
        shows(".counter", "1 of 5 moves");
        assertThat(cell(2, 2).locator(".arrow.wasted").count()).isEqualTo(1);
    }

    @Test
    void replaysAnAnswerUpToItsIllegalMove() {
        open(FIRST);
        check("0 1 0 2\n0 1 0 0\n2 1 1 1", "Illegal move");
        shows(".said", "Move 2 takes a stone from (0,1), which is empty.");
        inspect("illegal");
        click("Step back");
        assertThat(cell(0, 1).getAttribute("aria-label")).isEqualTo("(0,1): 1 stone");
        click("Play");
        cell(0, 1).locator(".arrow.bad").waitFor();
    }

    @Test
    void keepsTheAnswerAcrossAReloadAndTheBackButton() {
        open(FIRST);
        fill("answer", "Move from (2,1) to (2,2)");
        shows(".counter", "1 move");
        page.reload();
        shows(".counter", "1 move");
        click("Next case");
        shows("h1", "Two piles");
        page.goBack();
        shows(".counter", "1 move");
    }

    @Test
    void keepsTheAnswerWhenTheServerCannotBeReached() {
        open(FIRST);
        fill("answer", "Move from (2,1) to (2,2)");
        shows(".counter", "1 move");
        page.context().setOffline(true);
        click("Check");
        shows(".result", "cannot be reached");
        assertThat(answer()).isEqualTo("Move from (2,1) to (2,2)");
    }

    @Test
    void checkShowsThatItIsBusyUntilTheReplyComes() {
        open(FIRST);
        fill("answer", "3");
        List<Route> held = new ArrayList<>();
        page.route("**/practice/**", held::add);
        click("Check");
        shows("button[aria-busy=true]", "Check");

        page.waitForCondition(() -> !held.isEmpty());
        held.get(0).resume();
        shows(".result strong", "Accepted");
        assertThat(page.locator("[aria-busy]").count()).isZero();
    }

    @Test
    void downloadsTheGrid() {
        open(FIRST);

        assertThat(page.waitForDownload(() -> click("Download .in")).path()).hasContent("3 3\n1 1 0\n1 1 1\n1 2 1\n");
    }

    @Test
    void sharesAPositionThatWasReadFromAFile() {
        open(FIRST);
        page.context().grantPermissions(List.of("clipboard-read", "clipboard-write"));

        choose("moves.txt", "[[2,1,2,2],[2,2,1,2]]");
        shows(".counter", "2 moves");
        click("Copy a link to this position");
        shows("button", "Copied");
        String link = (String) page.evaluate("navigator.clipboard.readText()");

        click("Reset");
        fill("answer", "0 0 1 0");
        open("/");
        open(link);
        assertThat(cell(1, 2).getAttribute("aria-label")).isEqualTo("(1,2): 2 stones");
        cell(1, 2).click();
        cell(1, 1).click();
        click("Back to my draft");
        shows(".counter", "1 move");
        assertThat(answer()).isEqualTo("0 0 1 0");
    }

    @Test
    void aHintLeadsBackToTheLastGoodMove() {
        open(FIRST);
        fill("answer", DETOUR);
        click("Hint");
        click("Go back to move 2");
        click("Hint");
        shows(".result", "Move a stone from (2,2) to (1,2).");
    }

    @Test
    void showsASolutionAndItsProof() {
        open("/practice/@classic/heap");
        click("Show an optimal solution");
        shows(".lesson h2", "13 moves");
        inspect("solution");
        click("Why can't it be shorter?");
        shows(".lesson", "must drop by 13");
        assertThat(page.locator(".lesson .arrow.flow").count()).isPositive();
        inspect("proof");
    }

    @Test
    void showsTheProofForALargeGrid() {
        open("/practice/@scale/blobs-100x100");
        check("[]", "Unfinished");
        shows(".legend", "The red cells");
        page.locator(".heat")
                .dispatchEvent(
                        "pointerdown",
                        page.locator(".heat")
                                .evaluate(
                                        "map => ({clientX: map.getBoundingClientRect().x + 100, clientY: map.getBoundingClientRect().y + 100})"));
        shows(".legend", "): ");
        click("Why can't it be shorter?");
        shows(".lesson", "Heights run from 0");
        inspect("heat");
    }

    @Test
    void formsWorkWithoutJavaScript() {
        newBrowser(new Browser.NewContextOptions().setJavaScriptEnabled(false));
        page.navigate("/");
        check(DETOUR, "Not optimal");
        click("Hint");
        shows(".result", "Move 2 is wasted");
        assertThat(answer()).isEqualTo(DETOUR);
    }

    @Test
    void anInstructorOpensATypedGridFromTheWorkbench() {
        signIn("admin");
        open("/suites");
        click("Workbench");
        fill("grid", "4 0\n0 0");
        inspect("workbench");
        click("Open on the board");
        shows("h1", "2 x 2, in 4 moves");
        inspect("typed");
    }
}
