package stones.web.suite;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.reference.Grid;
import stones.reference.Grids;
import stones.reference.Size;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;
import stones.web.testing.ServerTestBase;

/** Staff preview, store, publish and delete suites on the pages. */
@OnBothEngines
class SuitePagesTest extends ServerTestBase {
    private static final String MISPRINT = "[[1,1,0],[1,1,1],[1,2,1]]\n3\n[[9,0,0],[0,0,0],[0,0,0]]\n12\n[[2,1]]\n";

    @Test
    void aPreviewShowsTheProblemsAndIsStoredOnceTheirCorrectionsAreAccepted() throws InterruptedException {
        Client staff = judge.signedIn("admin");
        String preview = staff.form("/suites", "text", MISPRINT + "{name: \"<b>x</b>\", grid: [[2,0]]}")
                .expect(303)
                .header("Location");
        assertThat(finished(staff, preview))
                .contains("2 problems", "States 12, but takes 18", "&lt;b&gt;x")
                .doesNotContain("<b>x");

        assertThat(staff.form(preview, "name", "mine").expect(422).text())
                .contains("Nothing was stored", "value=\"mine\"");
        assertThat(staff.follow(staff.form(preview, "name", "mine", "fix", "on", "strengthen", "on"))
                        .text())
                .contains("private", "trap");
        assertThat(staff.upload(
                                "/api/v1/suites?name=copy&dryRun=true",
                                "a.json",
                                staff.get("/suites/mine/download").bytes())
                        .json()
                        .get("uncaught"))
                .isEmpty();
    }

    @Test
    void aPublishedSuiteIsOpenForPracticeUntilItIsDeleted() {
        Client staff = judge.signedIn("admin");
        staff.post("/api/v1/suites?name=mine", "[[2,0]]").expect(201);
        staff.form("/suites/mine/practice", "practice", true).expect(303);
        assertThat(anyone.get("/").text()).contains("/practice/mine");
        staff.form("/suites/mine/delete").expect(303);
        anyone.get("/practice/mine").expect(404);
    }

    @Test
    void everyGridOfThreeByThreeIsOneSuiteWithASmallPreview() throws InterruptedException {
        Client staff = judge.signedIn("admin");
        String all = Grids.all(new Size(3, 3)).stream().map(Grid::toString).collect(joining("\n"));
        String preview = staff.upload("/suites", "all.txt", all).expect(303).header("Location");
        assertThat(finished(staff, preview))
                .contains("24,310 cases, no problems", "Page 1 of 406")
                .hasSizeLessThan(100_000);
        staff.form(preview, "name", "all", "practice", "on").expect(303);
        assertThat(anyone.post("/api/v1/practice/all/24310", "18").at("/verdict"))
                .isEqualTo("ACCEPTED");
    }

    private static String finished(Client staff, String preview) throws InterruptedException {
        Client.Response page = staff.get(preview).expect(200);
        while (!page.header("Refresh").isEmpty()) {
            assertThat(page.text()).contains("<progress");
            Thread.sleep(100);
            page = staff.get(preview).expect(200);
        }
        return page.text();
    }
}
