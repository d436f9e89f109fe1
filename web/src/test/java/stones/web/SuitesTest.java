package stones.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import stones.grader.Outcome;
import stones.reference.Grid;
import stones.reference.Grids;
import stones.reference.Size;
import stones.testcases.Limits;
import stones.web.board.Judge;

@OnBothEngines
class SuitesTest extends JudgeTest {
    private static final String MISPRINT = "[[1,1,0],[1,1,1],[1,2,1]]\n3\n[[9,0,0],[0,0,0],[0,0,0]]\n12\n[[2,1]]\n";

    @Test
    void anUploadedSuiteOutlivesARestartAndGivesEachVerdict() throws IOException {
        admin.upload("/api/v1/suites?name=week&practice=true", "easy.in", "3 3\n1 1 0\n1 1 1\n1 2 1\n")
                .expect(201);
        judge.restart();

        assertThat(anyone.get("/api/v1/practice").json().findValuesAsText("name"))
                .containsExactly("@classic", "@larger", "@scale", "week");
        assertThat(anyone.get("/api/v1/practice/week").text())
                .contains("[[1,1,0],[1,1,1],[1,2,1]]")
                .doesNotContain("optimum");
        Map.of(
                        "3",
                        "ACCEPTED",
                        "5",
                        "WRONG_COUNT",
                        "0 2 0 1",
                        "ILLEGAL_MOVE",
                        "2 1 2 2",
                        "UNFINISHED",
                        "2,1 -> 2,2 -> 2,1 -> 2,2 -> 1,2 -> 0,2",
                        "NOT_OPTIMAL",
                        "100% & more",
                        "UNREADABLE")
                .forEach((answer, verdict) -> {
                    assertThat(anyone.post(
                                            "/api/v1/practice/week/easy",
                                            answer,
                                            "Content-Type",
                                            "application/x-www-form-urlencoded")
                                    .expect(200)
                                    .at("/verdict"))
                            .isEqualTo(verdict);
                    assertThat(anyone.form("/practice/week/easy", "answer", answer)
                                    .expect(200)
                                    .text())
                            .contains("<strong>" + Outcome.valueOf(verdict).title());
                });
    }

    @Test
    void theApiStoresNothingUntilTheCorrectionsAreAccepted() {
        Client.Response refused =
                admin.upload("/api/v1/suites?name=s", "t.txt", MISPRINT).expect(422);
        assertThat(refused.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(refused.json().get("problems").findValuesAsText("line")).containsExactly("3", "5");
        assertThat(refused.at("/problems/0/message")).contains("states 12, but it takes 18");
        admin.upload("/api/v1/suites?name=s&fix=true&dryRun=true", "t.txt", MISPRINT)
                .expect(200);
        assertThat(admin.get("/api/v1/suites").json().get("suites")).isEmpty();

        admin.upload("/api/v1/suites?name=s&fix=true", "t.txt", MISPRINT).expect(201);
        admin.upload("/api/v1/suites?name=s&fix=true", "t.txt", MISPRINT).expect(409);
        assertThat(admin.get("/api/v1/suites/s").json().findValuesAsText("expected"))
                .containsExactly("3", "18");
        anyone.get("/api/v1/practice/s").expect(404);

        byte[] zip = admin.get("/api/v1/suites/s?format=zip").bytes();
        assertThat(admin.upload("/api/v1/suites?name=again", "s.zip", zip)
                        .expect(201)
                        .json()
                        .findValuesAsText("stated"))
                .containsExactly("3", "18");
        admin.send("DELETE", "/api/v1/suites/s", "").expect(204);
        admin.get("/api/v1/suites/s").expect(404);
    }

    @Test
    void thePagesPreviewConfirmPublishAndDelete() throws InterruptedException {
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

    @Test
    void staffSolveAndCheckAnyGrid() {
        assertThat(admin.post("/api/v1/solve?moves=true", "{\"grid\":[[2,0]]}").text())
                .isEqualTo("{\"optimum\":1,\"moves\":[[0,0,0,1]],\"certificate\":[[1,0]]}");
        for (String answer : List.of("1", "\"0 0 R\"", "[[0,0,0,1]]")) {
            assertThat(admin.post("/api/v1/check", "{\"grid\":[[2,0]],\"answer\":" + answer + "}")
                            .at("/verdict"))
                    .isEqualTo("ACCEPTED");
        }
        anyone.post("/api/v1/solve", "{\"grid\":[[2,0]]}").expect(401);
        assertThat(admin.post("/api/v1/generate?name=g", "{\"family\":\"traps\",\"rows\":4,\"columns\":4,\"count\":3}")
                        .expect(201)
                        .json()
                        .get("cases"))
                .hasSize(3);
    }

    @Test
    void badRequestsAreRefusedWithTheirCause() {
        Map.of(
                        "",
                        "one JSON object",
                        "{\"grid\":",
                        "not valid JSON",
                        "{}",
                        "grid is missing",
                        "{\"grid\":[[2,1]]}",
                        "holds 3 stones",
                        "{\"grid\":[[1.5,0.5]]}",
                        "not a number of stones",
                        "{\"grid\":{}}",
                        "No grid",
                        "[".repeat(99),
                        "nesting")
                .forEach((body, cause) -> assertThat(
                                admin.post("/api/v1/solve", body).expect(422).at("/detail"))
                        .contains(cause));
        String longRow = "{\"grid\":[[2000" + ",0".repeat(1999) + "]]}";
        assertThat(admin.post("/api/v1/solve?moves=true", longRow).expect(413).at("/detail"))
                .contains("500,000");
        assertThat(anyone.post("/api/v1/practice/@classic/corner", " ".repeat(Judge.MAX_ANSWER_BYTES + 1))
                        .expect(413)
                        .at("/detail"))
                .contains("16 MiB");
        assertThat(admin.upload("/api/v1/suites?name=s", "a", new byte[Limits.FILE_BYTES + 1])
                        .expect(413)
                        .at("/detail"))
                .contains("64 MiB");
        admin.post("/api/v1/suites?name=s", "--x\r\nbroken", "Content-Type", "multipart/form-data; boundary=x")
                .expect(400);
        admin.upload("/api/v1/suites?name=No%20Slug", "a", "[[1]]").expect(422);
        anyone.get("/practice/@classic?page=%ff").expect(400);
        anyone.put("/", "").expect(405);
    }

    @Test
    void aHintContinuesOnlyWhatIsOptimalSoFar() {
        Function<String, JsonNode> hint = answer -> anyone.post(
                        "/practice/@classic/one-spare",
                        "do=hint&answer=" + URLEncoder.encode(answer, UTF_8),
                        "Accept",
                        "application/json")
                .json()
                .get("hint");
        assertThat(hint.apply("2 1 2 2\n2 2 1 2").get("message").asText())
                .isEqualTo("Move a stone from (1,2) to (0,2).");
        assertThat(hint.apply("").has("next")).isTrue();
        JsonNode astray = hint.apply("2 1 2 2\n0 0 1 0\n2 2 1 2");
        assertThat(astray.has("next")).isFalse();
        assertThat(astray.get("keep").asInt()).isEqualTo(1);
        assertThat(anyone.form("/practice/@classic/one-spare", "do", "solution", "answer", "0 0 1 0", "grid", "[[2,0]]")
                        .text())
                .contains("takes 3 moves");
    }
}
