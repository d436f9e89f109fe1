package stones.web.suite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** Suites move between owners, and each is within somebody's reach. */
@OnBothEngines
class SuiteOwnersTest extends CourseTestBase {
    private static final String OWN_CASE = json("[{'name':'mine','grid':[[2,0]]}]");

    private static String warnings(Client.Response reply) {
        return reply.json().get("warnings").toString();
    }

    @Test
    void aMoveNamesWhoWillSeeTheSuite() {
        Client assistant = join("algo", "tam", "assistant");
        teacher.post("/api/v1/suites?name=pair", OWN_CASE).expect(201);
        teacher.put("/api/v1/suites/pair", json("{'course':'algo'}")).expect(409);
        String move = json("{'course':'algo','name':'exam'}");
        assertThat(warnings(teacher.put("/api/v1/suites/pair?dryRun=true", move).expect(200)))
                .contains("grids and solutions: admin, tam, teacher.");
        assistant.get("/api/v1/suites/exam?course=algo").expect(404);

        assistant
                .get(teacher.put("/api/v1/suites/pair", move).expect(200).at("/path"))
                .expect(200);
        teacher.get("/api/v1/suites/pair").expect(404);

        assertThat(warnings(teacher.put("/api/v1/suites/exam?course=algo", json("{'course':null}"))
                        .expect(200)))
                .contains("It leaves Algorithms");
        teacher.get("/api/v1/suites/exam").expect(200);
        assistant.get("/api/v1/suites/exam?course=algo").expect(404);
    }

    @Test
    void aSuiteMovesOnlyToACourseThatTheCallerTeaches() {
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        teacher.put("/api/v1/suites/pair?course=algo", json("{'course':'other'}"))
                .expect(404);
        join("other", "teacher", "assistant");
        teacher.put("/api/v1/suites/pair?course=algo", json("{'course':'other'}"))
                .expect(403);
    }

    @Test
    void aPublishedSuiteIsRenamedOnlyToAFreePracticeName() {
        admin.post("/api/v1/suites?name=taken&practice=true", OWN_CASE).expect(201);
        admin.put("/api/v1/suites/pair/practice?course=algo", json("{'practice':true}"))
                .expect(204);
        teacher.put("/api/v1/suites/pair?course=algo", json("{'name':'taken'}")).expect(409);
        assertThat(warnings(teacher.put("/api/v1/suites/pair?course=algo", json("{'name':'free'}"))
                        .expect(200)))
                .contains("/practice/pair stop working");
        anyone.get("/practice/free/a").expect(200);
    }

    @Test
    void adminsLookAfterTheSuitesOfAFormerInstructor() {
        Client colleague = join("algo", "colleague", "instructor");
        teacher.post("/api/v1/suites?name=public", OWN_CASE).expect(201);
        teacher.post("/api/v1/suites?name=spare", OWN_CASE).expect(201);
        judge.execute("update suite set practice = true where name = 'public'");
        admin.get("/api/v1/suites/spare?owner=teacher").expect(404);

        admin.send("DELETE", COURSE + "/members/teacher", "").expect(204);
        assertThat(admin.get("/api/v1/suites").json().get("orphaned").findValuesAsText("name"))
                .containsExactly("public", "spare");
        assertThat(colleague.get("/api/v1/suites").json().has("orphaned")).isFalse();
        colleague.get("/api/v1/suites/spare?owner=teacher").expect(403);
        admin.post("/api/v1/suites?name=new&owner=teacher", OWN_CASE).expect(422);

        Client browser = judge.signedIn("admin");
        assertThat(browser.get("/suites").text()).contains("/suites/public?owner=teacher");
        assertThat(browser.get("/suites/public?owner=teacher").expect(200).text())
                .contains("only admins can reach it");
        browser.form("/suites/public/practice?owner=teacher", "practice", false).expect(303);
        anyone.get("/practice/public").expect(404);
        colleague
                .get(admin.put("/api/v1/suites/public?owner=teacher", json("{'course':'algo'}"))
                        .expect(200)
                        .at("/path"))
                .expect(200);
        assertThat(browser.follow(browser.form("/suites/spare/delete?owner=teacher"))
                        .expect(200)
                        .text())
                .doesNotContain("former instructors");
    }

    @Test
    void anAssistantOpensACaseButSeesNoSolutionWhileAStudent() {
        join("algo", "tam", "assistant");
        Client assistant = judge.signedIn("tam");
        String open = "/suites/pair/cases/a?course=algo";
        assertThat(assistant.get("/suites/pair?course=algo").text())
                .contains(open)
                .doesNotContain("/workbench", "/edit");
        assistant.form(open, "do", "solution").expect(200);
        assistant.post("/api/v1/solve", json("{'grid':[[2,0]]}")).expect(403);

        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        join("other", "tam", "student");
        assistant.form(open, "do", "solution").expect(403);
        assistant.form(open, "do", "hint").expect(403);
        assertThat(assistant.form(open, "answer", "3").expect(200).text())
                .contains("ACCEPTED")
                .doesNotContain("Show an optimal solution");
    }

    @Test
    void anAssignmentCanBeMadeFromEitherSuiteOfOneName() {
        teacher.post("/api/v1/suites?name=pair", OWN_CASE).expect(201);
        assertThat(warnings(assign(""))).contains("not your own of the same name", "personal/pair");
        submit(ada, "a", "3").expect(201);

        Client browser = judge.signedIn("teacher");
        assertThat(browser.get("/courses/algo/new-assignment").text())
                .contains("pair (the course", "value=\"personal/pair\"", "pair (your own)");
        browser.form(
                        "/courses/algo/new-assignment",
                        "slug",
                        "own",
                        "title",
                        "Own",
                        "expect",
                        "count",
                        "suite",
                        "personal/pair")
                .expect(303);
        ada.post(COURSE + "/assignments/own/cases/mine/submissions", "1").expect(201);
    }
}
