package stones.web.lti;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Base64;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.FakePlatform;
import stones.web.testing.HostedCanvas;

class LaunchTest extends LmsTestBase {
    private static final String CLAIM = FakePlatform.CLAIM;

    @Test
    void aLaunchLetsNobodyIntoADisabledAccount() {
        Client browser = enter(lms.student("s1", "Sam", ""));
        admin.put("/api/v1/people/" + loginOf("s1"), json("{'disabled':true}")).expect(200);
        browser.get("/account").expect(303);
        assertThat(lms.launch(browser, lms.student("s1", "Sam", "")).expect(403).text())
                .contains("This account is disabled");
        admin.put("/api/v1/people/" + loginOf("s1"), json("{'disabled':false}")).expect(200);
        enter(lms.student("s1", "Sam", ""));
    }

    @Test
    void aStudentIsEnrolledAndLandsOnTheAssignment() {
        assign("");
        Client browser = newBrowser();
        Client.Response launch = lms.launch(browser, lms.student("s1", "<b>Sam</b>", "hw"));
        assertThat(launch.expect(303).header("Location")).isEqualTo(HW_PAGE);
        assertThat(launch.headers().allValues("Set-Cookie"))
                .allSatisfy(
                        cookie -> assertThat(cookie).contains("Secure", "HttpOnly", "SameSite=None", "Partitioned"));
        assertThat(browser.follow(launch).expect(200).text()).contains("Homework", "link it under Account");
        assertThat(member("s1").get("role").asText()).isEqualTo("student");

        enter(lms.student("s1", "", "hw"));
        enter(lms.student("nameless", "", "hw"));
        assertThat(judge.query("select count(*) from lti_identity")).containsExactly("2");
        assertThat(teacher.get(COURSE + "/gradebook.csv").text()).contains("<b>Sam</b>", loginOf("nameless"));
        assertThat(teacher.post(COURSE + "/links.csv", "").text())
                .contains("ada")
                .doesNotContain("lms-");
    }

    @Test
    void aBadLaunchLetsNobodyInAndSaysWhatToDo() {
        long now = judge.now.get().getEpochSecond();
        Map<Consumer<ObjectNode>, String> faults = Map.ofEntries(
                Map.entry(claims -> claims.put("exp", now - 120), "has expired"),
                Map.entry(claims -> claims.putNull("exp"), "has expired"),
                Map.entry(claims -> claims.put("iat", now - 7200), "has expired"),
                Map.entry(claims -> claims.put("iat", now + 600), "clocks"),
                Map.entry(claims -> claims.put("aud", "client-2"), "another registration"),
                Map.entry(claims -> claims.putArray("aud").add("client-1").add("client-2"), "another registration"),
                Map.entry(claims -> claims.put("azp", "client-2"), "another registration"),
                Map.entry(claims -> claims.put("iss", "https://other.example.test"), "another registration"),
                Map.entry(claims -> claims.put("nonce", "guess"), "does not answer"),
                Map.entry(claims -> claims.put(CLAIM + "deployment_id", "dep-2"), "deployment dep-2 is not registered"),
                Map.entry(claims -> claims.put(CLAIM + "version", "1.1"), "kind of message"),
                Map.entry(
                        claims -> claims.put(CLAIM + "message_type", "LtiSubmissionReviewRequest"), "kind of message"),
                Map.entry(claims -> claims.remove("sub"), "did not say who"),
                Map.entry(claims -> claims.remove(CLAIM + "context"), "in which course"),
                Map.entry(claims -> claims.withArrayProperty(CLAIM + "roles").remove(1), "does not list you"),
                Map.entry(claims -> lms.inCourse(claims, "8"), "Ask your instructor to open"),
                Map.entry(lms::deepLinking, "Only the course"));
        faults.forEach((fault, words) -> {
            ObjectNode claims = lms.student("s1", "Sam", "hw");
            fault.accept(claims);
            assertThat(lms.launch(newBrowser(), claims).expect(403).text()).contains(words);
        });

        Client browser = newBrowser();
        Map<String, String> login = lms.login(browser);
        ObjectNode claims = lms.completed(lms.student("s1", "Sam", "hw"), login);
        String unsigned = "eyJhbGciOiJub25lIn0."
                + Base64.getUrlEncoder()
                        .withoutPadding()
                        .encodeToString(claims.toString().getBytes(UTF_8)) + ".";
        for (String forged : List.of("", "a.b.c", unsigned, FakePlatform.sign(claims, FakePlatform.newKey("first")))) {
            assertThat(browser.form("/lti/launch", "state", login.get("state"), "id_token", forged)
                            .expect(403)
                            .text())
                    .contains("not signed", "open the link again");
        }
        Client other = newBrowser();
        String token = FakePlatform.sign(claims, lms.key);
        assertThat(other.form("/lti/launch", "state", login.get("state"), "id_token", token)
                        .expect(403)
                        .text())
                .contains("another browser");
        other.form("/lti/launch", "state", lms.login(other).get("state"), "id_token", token)
                .expect(403);
        assertThat(anyone.get("/lti/login?iss=https://other.example.test&login_hint=1")
                        .expect(403)
                        .text())
                .contains("not registered");
        assertThat(judge.query(
                        "select 1 from lti_identity union all select 1 from credential where platform_id is not null"))
                .isEmpty();

        Client replaying = browser.at(judge);
        browser.form("/lti/launch", "state", login.get("state"), "id_token", token)
                .expect(303);
        assertThat(replaying
                        .form("/lti/launch", "state", login.get("state"), "id_token", token)
                        .expect(403)
                        .text())
                .contains("used already");
    }

    @Test
    void aNewKeyOfThePlatformIsLoadedButForgedOnesCauseFewCalls() {
        enter(lms.teacher());
        lms.key = FakePlatform.newKey("second");
        enter(lms.teacher());
        lms.key = FakePlatform.newKey("third");
        for (int i = 0; i < 5; i++) {
            lms.launch(newBrowser(), lms.teacher());
        }
        assertThat(lms.server.calls).hasSizeBetween(2, 4);
    }

    @Test
    void rolesMapAndALaunchNeverDemotes() {
        enter(lms.claims("ta", "Tia", "#Instructor", "/Instructor#TeachingAssistant"));
        assertThat(member("ta").get("role").asText()).isEqualTo("assistant");

        enter(lms.claims("t1", "Tess", "#Learner"));
        enter(lms.teacher());
        enter(lms.claims("t1", "Tess", "#Learner"));
        assertThat(member("t1").get("role").asText()).isEqualTo("instructor");

        teacher.put(COURSE + "/members/" + loginOf("t1"), json("{'role':'assistant'}"))
                .expect(200);
        enter(lms.teacher());
        assertThat(member("t1").get("role").asText()).isEqualTo("assistant");
        teacher.send("DELETE", COURSE + "/members/" + loginOf("t1"), "").expect(204);
        lms.launch(newBrowser(), lms.teacher()).expect(403);
        assertThat(judge.query("select login from account where admin")).containsExactly("admin");
    }

    @Test
    void theTestStudentCanSubmitAndIsNotOneOfTheClass() {
        assign("'scoreboard':true,");
        lms.services.addColumn("7", "hw", 100);
        // This is how format 8 stored it.
        enter(lms.student("view", "Test Student", "hw"));
        Client view = enter(HostedCanvas.testStudent(lms, "hw"));
        String login = loginOf("view");
        submit(view, "a", DETOUR).expect(201);
        submit(view, "a", "3").expect(201);
        view.upload(HW + "/submissions", "solve.py", "print(3)").expect(201);
        submit(enter(lms.student("s1", "Sam", "hw")), "a", "3").expect(201);
        awaitNothingWaiting();

        Client staff = enter(lms.teacher());
        assertThat(view.get(HW_PAGE + "/scoreboard").expect(200).text()).contains("Sam");
        assertThat(member("view").get("role").asText()).isEqualTo("test_student");
        for (String path :
                List.of(COURSE + "/gradebook.csv", PAGE + "/gradebook", HW + "/scoreboard", HW + "/submissions")) {
            assertThat(staff.get(path).expect(200).text())
                    .as(path)
                    .containsAnyOf("Sam", loginOf("s1"))
                    .doesNotContain("Test Student", login);
        }
        assertThat(teacher.get(HW + "/sources.zip").expect(200).text()).doesNotContain(login);
        assertThat(judge.query("select count(*) from source_file")).containsExactly("1");
        assertThat(teacher.get(HW + "/statistics").at("/students")).isEqualTo("3");
        assertThat(lms.services.scores)
                .extracting(score -> score.path("userId").asText())
                .containsOnly("s1");
        lms.services.members.add(Map.of(
                "user_id",
                "view",
                "name",
                "Test Student",
                "roles",
                HostedCanvas.testStudent(lms, "").get(CLAIM + "roles")));
        lms.services.addMember("s2", "Sue", "Learner");
        assertThat(staff.get(PAGE + "/lms/roster").expect(200).text())
                .contains("Sue")
                .doesNotContain(login);
        view.get(COURSE + "/gradebook.csv").expect(403);
    }

    @Test
    void aDesignerPlacesAssignmentsAndSeesNobodysWork() {
        assign("'scoreboard':true,'opensAt':'2026-10-20T08:00:00Z',");
        Client dee = enter(lms.claims("d1", "Dee", "#ContentDeveloper"));
        String page = lms.launch(dee, lms.deepLinking(lms.claims("d1", "Dee", "#ContentDeveloper")))
                .header("Location");

        assertThat(dee.get(page).expect(200).text()).contains("Choose Homework").doesNotContain("New assignment");
        assertThat(dee.form(page, "assignment", "hw").expect(200).text()).contains("name=\"JWT\"");

        dee.form(page.replace(PAGE + "/lms/choose/", "/lti/courses/"), "slug", "own", "title", "Own")
                .expect(403);

        setClock("2026-10-21T00:00:00Z");
        String receipt =
                "/submissions/" + submit(judge.as("ada"), "a", "3").expect(201).at("/id");
        Client later = enter(lms.naming(lms.claims("d1", "Dee", "#ContentDeveloper"), "hw"));
        assertThat(later.get(HW_PAGE).expect(200).text()).doesNotContain("Scoreboard");
        assertThat(later.get(HW + "/submissions").json().get("submissions")).isEmpty();
        later.get(HW + receipt).expect(404);
        submit(later, "a", "3").expect(403);
        for (String path : List.of(
                page + "/new",
                COURSE + "/gradebook.csv",
                COURSE + "/members",
                PAGE + "/lms",
                PAGE + "/audit",
                HW + "/scoreboard",
                HW + "/statistics",
                HW + "/students/ada",
                HW_PAGE + "/similarity",
                HW_PAGE + "/policy")) {
            later.get(path).expect(403);
        }
        assertThat(judge.as("teacher")
                        .get(COURSE + "/gradebook.csv")
                        .expect(200)
                        .text())
                .doesNotContain("Dee");
    }

    @Test
    void aVariableThatWasNotExpandedIsNoStudentNumber() {
        enter(HostedCanvas.withoutNumber(lms.student("s1", "Sam", "")));
        teacher.send("DELETE", COURSE + "/members/" + loginOf("s1"), "").expect(204);

        enter(HostedCanvas.withoutNumber(lms.student("s2", "Sue", "")));

        assertThat(member("s2").get("studentNumber").asText()).isEmpty();
    }

    @Test
    void moodlesNonEditingTeacherIsAnAssistant() {
        assign("");
        lms.services.addMember("t1", "Tess", "Instructor");
        lms.services.addMember("n1", "Ned", "Learner");
        ObjectNode ned = lms.claims("n1", "Ned", "#Instructor");
        // This is how format 8 stored him.
        enter(ned);
        enter(lms.fromMoodle(lms.teacher(), null));
        enter(lms.fromMoodle(lms.claims("manager", "Mo", "#Instructor"), null));

        enter(lms.fromMoodle(ned, null)).put(HW, json("{'points':10}")).expect(403);

        assertThat(Stream.of("t1", "manager", "n1")
                        .map(subject -> member(subject).get("role").asText()))
                .containsExactly("instructor", "instructor", "assistant");
        assertThat(lms.launch(newBrowser(), lms.inCourse(ned.deepCopy(), "8"))
                        .expect(403)
                        .text())
                .contains("not set up");

        // While the list cannot be read, everyone keeps their role and nobody gains one.
        lms.services.missingScopes.add("contextmembership.readonly");
        lms.services.tokens.clear();
        enter(ned);
        enter(lms.fromMoodle(lms.teacher(), null));
        assertThat(Stream.of("t1", "n1")
                        .map(subject -> member(subject).get("role").asText()))
                .containsExactly("instructor", "assistant");
        assertThat(lms.launch(newBrowser(), ned.put("sub", "n2")).expect(502).text())
                .contains("does not allow");
    }

    @Test
    void aLinkNeedsAnInstructorsLaunchFromThatCourse() {
        Client tess = enter(lms.teacher());
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        join("other", loginOf("t1"), "instructor");
        String link = json("{'platform':" + platformId + ",'contextId':'8'}");
        enter(lms.inCourse(lms.claims("t2", "Tom", "#Instructor"), "8"));

        assertThat(tess.put("/api/v1/courses/other/lti", link).expect(403).text())
                .contains("Open the judge from there");

        enter(lms.inCourse(lms.teacher(), "8"));
        tess.put("/api/v1/courses/other/lti", link).expect(200);
    }

    @Test
    void onlyThePagesThatNeedItCanBeFramedAndOnlyByThePlatform() {
        assign("");
        Client browser = enter(lms.student("s1", "Sam", "hw"));
        for (String path : List.of(PAGE, HW_PAGE, HW_PAGE + "/cases/a")) {
            assertThat(browser.get(path).header("Content-Security-Policy"))
                    .endsWith("frame-ancestors " + lms.address());
        }
        assertThat(Stream.of(
                        browser.get("/account"),
                        browser.get("/sign-in"),
                        browser.get("/"),
                        judge.signedIn("ada").get(HW_PAGE)))
                .allSatisfy(page ->
                        assertThat(page.header("Content-Security-Policy")).endsWith("frame-ancestors 'none'"));

        String page = browser.follow(browser.send("GET", "/account", "", "Sec-Fetch-Dest", "iframe"))
                .text();
        String form = "ticket=" + page.replaceAll("(?s).*name=\"ticket\" value=\"(\\w+).*", "$1");
        Client window = newBrowser();
        Function<String, Client.Response> open = site -> window.post(
                "/new-window?next=/account",
                form,
                "Content-Type",
                "application/x-www-form-urlencoded",
                "Sec-Fetch-Site",
                site);
        open.apply("cross-site").expect(403);
        assertThat(window.follow(open.apply("same-origin")).text()).contains(loginOf("s1"));
        open.apply("same-origin").expect(403);

        setClock("2026-10-02T12:00:00Z");
        Client.Response ended =
                browser.send("GET", HW_PAGE, "", "Sec-Fetch-Dest", "iframe").expect(403);
        assertThat(ended.text()).contains("Open the link in the LMS again");
        assertThat(ended.header("Content-Security-Policy")).endsWith(lms.address());
    }

    @Test
    void aLinkIsNeverTakenFromAnotherCourse() {
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        String link = json("{'platform':" + platformId + ",'contextId':'7'}");
        admin.put("/api/v1/courses/other/lti", link).expect(409);
        admin.put(COURSE + "/lti", link.replace("\"7", "\"8")).expect(409);
        admin.put(COURSE + "/lti", link).expect(200);

        Client tess = enter(lms.teacher());
        tess.form(PAGE + "/lms/unlink", "confirm", true).expect(303);
        String page = lms.launch(tess, lms.teacher()).header("Location");
        tess.get(page).expect(200);
        tess.form(page, "course", "other").expect(404);
        assertThat(tess.form(page, "course", "algo").header("Location")).isEqualTo(PAGE);
    }
}
