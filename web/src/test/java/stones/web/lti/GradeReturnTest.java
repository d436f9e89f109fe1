package stones.web.lti;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.Engine;
import stones.web.testing.FakePlatform;
import stones.web.testing.FakeServices.Column;
import stones.web.testing.MockServer;
import stones.web.testing.MockServer.Answer;
import stones.web.testing.OnBothEngines;
import stones.web.testing.ScriptedWorker;
import stones.web.testing.TestJudge;

/** Against Moodle's services. {@link CanvasGradesTest} has what differs in Canvas. */
@OnBothEngines
class GradeReturnTest extends LmsTestBase {
    private Map<String, Double> grades;

    /** The column has 10 points, where the assignment has 100. */
    private Client enterWith(String settings) {
        assign(settings);
        grades = lms.services.addColumn("7", "hw", 10).grades();
        return enter(lms.student("s1", "Sam", "hw"));
    }

    private void assertGrades(Map<String, Double> expected) {
        awaitNothingWaiting();
        assertThat(grades).isEqualTo(expected);
    }

    @Test
    void gradesFollowSubmissionsCorrectionsAndOverrides() {
        Client sam = enterWith("");
        submit(sam, "a", "3").expect(201);
        submit(ada, "a", "3").expect(201);
        assertGrades(Map.of("s1", 5.0));
        submit(sam, "b", "7").expect(201);
        assertGrades(Map.of("s1", 5.0));
        assertThat(lms.services.scores).hasSize(1);

        // The platform ends its tokens early.
        lms.services.tokens.clear();
        change("/overrides/" + loginOf("s1"), "{'points':80,'reason':'oral'}");
        assertGrades(Map.of("s1", 8.0));
        teacher.send("DELETE", HW + "/overrides/" + loginOf("s1"), "").expect(200);
        change("/cases/b", "{'voided':true,'reason':'unfair'}");
        assertGrades(Map.of("s1", 10.0));
        assertThat(enter(lms.teacher()).get(PAGE + "/lms").text())
                .contains("Sent: 1", "Not known to the LMS: 1", "Ada Test");
    }

    @Test
    void underReceiptNothingGoesUntilTheClockReleases() throws IOException {
        Client sam = enterWith("'feedback':'receipt'," + DUE);
        submit(sam, "a", "3").expect(201);
        change("/extensions/bo", "{'dueAt':'2026-10-07T12:00:00Z'}");
        setClock("2026-10-06T12:00:00Z");
        awaitNothingWaiting();
        assertThat(lms.services.scores).isEmpty();

        judge.restart();
        setClock("2026-10-07T12:00:01Z");
        await(() -> grades.equals(Map.of("s1", 5.0)));

        change("", "{'dueAt':'2026-10-20T12:00:00Z'}");
        assertGrades(Map.of());
    }

    @Test
    void aProgramsGradeAtTheCloseWaitsForTheQueue() {
        teacher.post(
                        COURSE + "/assignments",
                        json("{" + DUE + "'slug':'hw','title':'H','feedback':'receipt','program':{}}"))
                .expect(201);
        grades = lms.services.addColumn("7", "hw", 10).grades();
        ScriptedWorker worker = new ScriptedWorker(judge);
        enter(lms.student("s1", "Sam", "hw"))
                .upload(HW + "/programs", "a.py", "pass")
                .expect(202);
        worker.pass(2);
        ada.upload(HW + "/programs", "a.py", "pass").expect(202);
        awaitNothingWaiting();

        setClock("2026-10-06T12:00:00Z");
        long closed = judge.now.get().toEpochMilli();
        await(() -> !judge.query("select 1 from lti_score where state = 'WITHHELD' and due_at > " + closed)
                .isEmpty());
        assertThat(lms.services.scores).isEmpty();
        worker.pass(0);
        setClock("2026-10-06T12:01:00Z");
        await(() -> grades.equals(Map.of("s1", 7.0)));
    }

    @Test
    void sendingHoldsUpNoSubmissionAndEndsWithTheNewestGradeOnTwoServers() throws IOException {
        Client sam = enterWith("");
        CompletableFuture<Void> arrived = new CompletableFuture<>();
        CompletableFuture<Optional<Answer>> goOn = new CompletableFuture<>();
        lms.services.interference = score -> {
            arrived.complete(null);
            return goOn.join();
        };
        try (TestJudge second = engine == Engine.SQLITE ? null : new TestJudge(judge.database)) {
            submit(sam, "a", "3").expect(201);
            arrived.join();
            submit(second == null ? sam : sam.at(second), "b", "1275").expect(201);
            goOn.complete(Optional.empty());
            assertGrades(Map.of("s1", 10.0));
        }
    }

    @Test
    void sendingSurvivesAnOutageAndARestartAndARefusalCanBeSentAgain() throws IOException {
        Client sam = enterWith("");
        Client tess = enter(lms.teacher());
        lms.services.interference = score -> Optional.of(new Answer(503, "<h1>Maintenance</h1>"));
        submit(sam, "a", "3").expect(201);
        await(() -> tess.get(PAGE + "/lms").text().contains("status 503: Maintenance"));
        assertThat(judge.metric("stones_grades_waiting")).isPositive();
        judge.restart();
        lms.services.interference = score -> Optional.empty();
        assertGrades(Map.of("s1", 5.0));
        assertThat(judge.metric("stones_grades_waiting")).isZero();

        lms.services.interference = score -> Optional.of(new Answer(422, "The course is not published"));
        submit(sam, "b", "1275").expect(201);
        assertGrades(Map.of("s1", 5.0));
        assertThat(tess.get(PAGE + "/lms").text()).contains("Refused: 1", "not published");
        assertThat(tess.get("/courses").text()).contains("The LMS refused 1 grade");
        lms.services.interference = score -> Optional.empty();
        tess.form(HW_PAGE + "/lms/send").expect(303);
        assertGrades(Map.of("s1", 10.0));
    }

    @Test
    void oneLockedGradeHoldsUpNoOtherAndIsNotTriedForEver() {
        Client sam = enterWith("");
        lms.services.interference = score -> Optional.of(new Answer(500, ""))
                .filter(any -> score.path("userId").asText().equals("s1"));
        submit(sam, "a", "3").expect(201);
        submit(enter(lms.student("s2", "Sue", "hw")), "a", "3").expect(201);
        await(() -> grades.containsKey("s2"));
        judge.execute("update lti_score set tries = 99 where state = 'WAITING'");
        assertGrades(Map.of("s2", 5.0));
        assertThat(enter(lms.teacher()).get(PAGE + "/lms").text()).contains("tried 100 times");
    }

    @Test
    void aColumnIsLookedForBeforeOneIsCreatedAndNoOtherSiteIsCalled() throws IOException {
        assign("");
        lms.services.addColumn("7", "other", 1);
        Client sam = enter(lms.student("s1", "Sam", "hw"));
        submit(sam, "a", "3").expect(201);
        awaitNothingWaiting();
        grades = lms.services.column("7", "hw").orElseThrow().grades();
        assertGrades(Map.of("s1", 50.0));

        Client tess = enter(lms.teacher());
        tess.form(HW_PAGE + "/lms/forget/"
                        + judge.query("select id from lti_column").get(0))
                .expect(303);
        grades.clear();
        tess.form(HW_PAGE + "/lms/send").expect(303);
        assertGrades(Map.of("s1", 50.0));
        assertThat(lms.services.columns).hasSize(2);

        try (MockServer elsewhere = new MockServer(call -> Answer.html(""))) {
            ObjectNode claims = lms.student("s1", "Sam", "hw");
            claims.withObjectProperty(FakePlatform.GRADES).put("lineitem", elsewhere.address() + "/column");
            enter(claims);
            awaitNothingWaiting();
            assertThat(tess.get(PAGE + "/lms").text()).contains("not in its registration");
            assertThat(elsewhere.calls).isEmpty();
        }
    }

    @Test
    void aGradeWaitsForTheOpeningAndForTheReleaseThatAnExtensionHasMoved() {
        enterWith("'opensAt':'2026-10-02T12:00:00Z'," + DUE);
        change("/overrides/" + loginOf("s1"), "{'points':80,'reason':'oral'}");
        assertGrades(Map.of());
        setClock("2026-10-03T12:00:00Z");
        await(() -> grades.containsKey("s1"));

        change("", "{'feedback':'receipt'}");
        change("/extensions/bo", "{'dueAt':'2027-06-01T12:00:00Z'}");
        setClock("2026-10-06T12:00:00Z");
        assertGrades(Map.of());
        admin.send("DELETE", "/api/v1/people/bo?confirm=bo", "").expect(200);
        assertGrades(Map.of());
        setClock("2027-06-01T12:00:01Z");
        await(() -> grades.equals(Map.of("s1", 8.0)));
    }

    @Test
    void aLinkThatIsPointedAtAnotherAssignmentLosesTheOldGrades() {
        Client sam = enterWith("");
        submit(sam, "a", "3").expect(201);
        assertGrades(Map.of("s1", 5.0));
        teacher.post(HW + "/copy", json("{'course':'algo','slug':'hw2'}")).expect(201);
        enter(lms.naming(lms.student("s1", "Sam", "hw"), "hw2"));
        assertGrades(Map.of());
        submit(sam, "b", "1275").expect(201);
        assertGrades(Map.of());

        // The column still has the first assignment's name, but is not that one's any more.
        enter(lms.teacher()).form(HW_PAGE + "/lms/send").expect(303);
        assertGrades(Map.of());
        assertThat(lms.services.columns.get(1).grades()).isEqualTo(Map.of("s1", 100.0));
    }

    @Test
    void sendAgainReplacesADeletedColumnInWhichATeachersGradeThenStays() {
        Client sam = enterWith("");
        Client tess = enter(lms.teacher());
        lms.services.columns.get(0).deleted = true;
        submit(sam, "a", "3").expect(201);
        submit(enter(lms.student("s2", "Sue", "hw")), "a", "3").expect(201);
        awaitNothingWaiting();
        assertThat(tess.get(PAGE + "/lms").text()).contains("send again to replace it");
        tess.form(HW_PAGE + "/lms/send").expect(303);
        awaitNothingWaiting();
        Column created = lms.services.column("7", "hw").orElseThrow();
        grades = created.grades();
        assertGrades(Map.of("s1", 50.0, "s2", 50.0));

        // Moodle caps Sam's grade, and then scales both.
        lms.services.gradeByHand(created, "s2", 70.0);
        change("/overrides/" + loginOf("s1"), "{'points':110,'reason':'bonus'}");
        assertGrades(Map.of("s1", 100.0, "s2", 70.0));
        change("", "{'points':330}");
        assertGrades(Map.of("s1", 110.0, "s2", 231.0));
        change("", "{'feedback':'receipt'," + DUE + "'points':330}");
        assertGrades(Map.of("s2", 231.0));
    }

    @Test
    void anActivitysGradeIsReplacedThoughMoodleHasScaledItButAnOverrideStays() {
        Client sam = enterWith("");
        Client sue = enter(lms.student("s2", "Sue", "hw"));
        submit(sam, "a", "3").expect(201);
        assertGrades(Map.of("s1", 5.0));
        Column column = lms.services.columns.get(0);
        column.maximum = 20;
        grades.put("s1", 10.0);
        lms.services.gradeByHand(column, "s2", 7.0);
        submit(sam, "b", "1275").expect(201);
        submit(sue, "a", "3").expect(201);
        assertGrades(Map.of("s1", 20.0, "s2", 7.0));
    }

    @Test
    void aCopiedCourseExpectsColumnsOnlyForWhatWasPlaced() {
        enterWith("");
        teacher.post(HW + "/copy", json("{'course':'algo','slug':'unplaced'}")).expect(201);
        Client tess = enter(lms.teacher());
        String page = lms.launch(tess, lms.inCourse(lms.teacher(), "8")).header("Location");
        tess.get(page).expect(200);
        tess.form(
                        page,
                        "title",
                        "Spring",
                        "slug",
                        "spring",
                        "timeZone",
                        "UTC",
                        "copyFrom",
                        "algo",
                        "firstOpening",
                        "2027-01-11",
                        "confirm",
                        true)
                .expect(303);
        assertThat(judge.query("select a.slug from lti_column k join assignment a on a.id = k.assignment_id"))
                .containsExactly("hw", "hw");
    }

    @Test
    void aLargeClassThatComesBackIsNotedInBatchesAlsoAfterAStop() throws IOException {
        assign("");
        enter(lms.student("s1", "Ada", "hw"));
        String roster = IntStream.range(0, 2100)
                .mapToObj(i -> "s" + i + ",Student " + i)
                .collect(joining("\n"));
        teacher.post(COURSE + "/roster", roster).expect(200);
        teacher.post(COURSE + "/roster?drop=true", "ada,Ada Test").expect(200);
        teacher.post(COURSE + "/roster", roster).expect(200);
        String notNoted =
                "select 1 from member where role = 'STUDENT' and account_id not in (select account_id from lti_score)";
        assertThat(judge.query(notNoted)).isEmpty();

        judge.execute("delete from lti_score");
        judge.execute("update lti_column set mark_after = 0");
        judge.restart();
        await(() -> judge.query("select 1 from lti_column where mark_after is not null")
                .isEmpty());
        assertThat(judge.query(notNoted)).isEmpty();
    }
}
