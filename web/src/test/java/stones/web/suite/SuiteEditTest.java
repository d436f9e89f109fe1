package stones.web.suite;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** A stored suite's cases are added, mended, removed and replaced. */
@OnBothEngines
class SuiteEditTest extends CourseTestBase {
    private static final String PAIR = "/api/v1/suites/pair?course=algo";

    private static String casePath(String name) {
        return "/api/v1/suites/pair/cases/" + name + "?course=algo";
    }

    private List<String> stored(String field) {
        return teacher.get(PAIR).expect(200).json().get("cases").findValuesAsText(field);
    }

    private void publish() {
        admin.put("/api/v1/suites/pair/practice?course=algo", json("{'practice':true}"))
                .expect(204);
    }

    @Test
    void editsReachPracticeButNotAssignments() {
        assign("");
        publish();
        assertThat(teacher.put(casePath("c"), json("{'grid':[[3,0,0]]}"))
                        .expect(201)
                        .at("/optimum"))
                .isEqualTo("3");
        teacher.put(casePath("b"), json("{'label':'Second'}")).expect(200);
        assertThat(teacher.put(casePath("b"), json("{'grid':'2 0'}"))
                        .expect(200)
                        .at("/label"))
                .isEqualTo("Second");
        teacher.send("DELETE", casePath("a"), "").expect(204);
        teacher.put(casePath("d"), json("{'grid':['4 0','0 0']}")).expect(201);

        assertThat(stored("name")).containsExactly("b", "c", "d");
        assertThat(stored("expected")).containsExactly("1", "3", "4");
        assertThat(anyone.post("/api/v1/practice/pair/b", "1").at("/verdict")).isEqualTo("ACCEPTED");
        assertThat(anyone.get("/practice/pair/c").text()).contains("/practice/pair/d");
        anyone.get("/practice/pair/a").expect(404);
        assertThat(submit(ada, "a", "3").expect(201).at("/verdict")).isEqualTo("ACCEPTED");
        assertThat(submit(ada, "b", "1275").expect(201).at("/verdict")).isEqualTo("ACCEPTED");
    }

    @Test
    void aBadEditChangesNothing() {
        teacher.put(casePath("a"), json("{'grid':[[2,1]],'label':'x'}")).expect(422);
        teacher.put(casePath("a"), json("{'label':'" + "x".repeat(201) + "'}")).expect(422);
        teacher.put(casePath("new"), json("{'label':'No grid'}")).expect(422);
        teacher.put(casePath("Capital"), json("{'grid':[[1]]}")).expect(422);
        teacher.send("DELETE", casePath("missing"), "").expect(404);
        assertThat(stored("expected")).containsExactly("3", "1275");

        teacher.send("DELETE", casePath("a"), "").expect(204);
        assertThat(teacher.send("DELETE", casePath("b"), "").expect(409).at("/detail"))
                .contains("at least one case");
    }

    @Test
    void aSuiteCannotGrowPastItsLimits() {
        judge.execute("update suite set size = 50000");
        assertThat(teacher.put(casePath("c"), json("{'grid':[[1]]}"))
                        .expect(413)
                        .at("/detail"))
                .contains("50,000 cases");
        judge.execute("update suite set size = 2");

        // Uploading 4,800,001 cells would be slow, and the check counts them without solving.
        judge.execute("update suite_case set grid = '[[1" + ",1".repeat(400_000) + "]]' where name = 'b'");
        judge.execute("update suite_case set grid = replace(grid, ',1', ',1,1,1,1,1,1,1,1,1,1,1,1') where name = 'b'");
        String wide = "{\"grid\":[[1" + ",1".repeat(199_999) + "]]}";
        assertThat(teacher.put(casePath("a"), wide).expect(413).at("/detail")).contains("5,000,000 cells");
        assertThat(judge.query("select optimum from suite_case where name = 'a'"))
                .containsExactly("3");
    }

    @Test
    void replacingNamesWhatIsLostAndKeepsTheSuitePublished() {
        publish();
        String replace = "/api/v1/suites?course=algo&name=pair&replace=true";
        String cases = json("[{'name':'a','grid':[[2,0]]},{'name':'z','grid':[[1]]}]");
        assertThat(teacher.post(replace + "&dryRun=true", cases)
                        .expect(200)
                        .json()
                        .get("warnings")
                        .toString())
                .contains("removes 1 case: b.", "label of 1 case: a.", "stays open for practice");
        teacher.post(replace, "[[2,1]]").expect(422);
        assertThat(stored("name")).containsExactly("a", "b");

        assertThat(teacher.post(replace, cases).expect(200).at("/cases/1/name")).isEqualTo("z");
        assertThat(anyone.get("/api/v1/practice/pair").json().get("cases").findValuesAsText("name"))
                .containsExactly("a", "z");
        teacher.post("/api/v1/suites?name=fresh&replace=true", cases).expect(201);
    }

    @Test
    void aRefusedFormKeepsWhatWasTyped() {
        teacher = judge.signedIn("teacher");
        String form = "/suites/pair/new-case?course=algo";
        assertThat(teacher.form(form, "name", "a", "label", "Mine", "grid", "0 2")
                        .expect(409)
                        .text())
                .contains("already has a case named a", "value=\"Mine\"", "0 2</textarea>");
        assertThat(teacher.form(form, "name", "c", "grid", "1 2\n2 1")
                        .expect(422)
                        .text())
                .contains("3 stones", "2 1</textarea>");
        assertThat(stored("expected")).containsExactly("3", "1275");
    }
}
