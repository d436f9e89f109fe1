package stones.web.submission.program;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.testcases.file.Document;
import stones.testcases.file.InputFile;
import stones.testcases.file.Unpacker;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;
import stones.web.testing.ScriptedWorker;

/** Programs are graded by the same rules as answers. */
@OnBothEngines
class ProgramGradesTest extends ProgramTestBase {
    private static final String HARDER = """
            {'program':{'groups':[{'name':'small','share':50,'seconds':1,'suite':'pair'},
            {'name':'wide','share':50,'seconds':2.5,'grids':{'family':'scatter','rows':2,'columns':9,'count':3,'emptyCells':5}}]}}""";

    private ScriptedWorker worker;

    @BeforeEach
    void hireAWorker() {
        worker = new ScriptedWorker(judge);
    }

    @Test
    void theBestProgramCountsAsAWholeAfterItsPenalty() {
        assignPrograms(LATE_WORK + "'attempts':3,'points':10,'partialCredit':0.5,");
        send(ada, "one");
        worker.finish(worker.lease(), "ACCEPTED", "CRASHED", "NOT_OPTIMAL");
        send(ada, "two");
        worker.finish(worker.lease(), "CRASHED", "ACCEPTED", "CRASHED");
        send(ada, "broken");
        worker.report(worker.lease(), Map.of("judging", Map.of("compileError", "no", "groups", List.of())));
        assertThat(grades()).containsExactly("5.5", "");
        assertThat(attemptsLeft(ada)).isEqualTo("1");

        setClock("2026-11-02T12:00:00Z");
        String late = send(ada, "three");
        setClock("2026-11-25T12:00:00Z");
        worker.pass(3);
        assertThat(program(ada, late).text()).contains("\"daysLate\":2", "\"score\":100");
        assertThat(grades()).containsExactly("8", "");
        assertThat(bo.upload(HW + "/programs", "mine.py", "pass").expect(409).at("/detail"))
                .contains("closed");

        change("/extensions/ada", "{'dueAt':'2026-11-30T12:00:00Z'}");
        assertThat(grades()).containsExactly("10", "");
        assertThat(ada.upload(HW + "/programs", "mine.py", "pass").expect(409).at("/detail"))
                .contains("no attempts left");
        assertThat(new Unpacker((file, why) -> {})
                        .unpack(
                                InputFile.of(
                                        "s.zip",
                                        teacher.get(HW + "/sources.zip").bytes()),
                                1))
                .extracting(InputFile::path, file -> Document.read(file).get(0).text())
                .containsExactly(tuple("ada/mine.py", "three"));
    }

    @Test
    void noPreviewSpeaksOfSolutionsThatProgramsDoNotHave() {
        assignPrograms(DUE + "'attempts':1,");
        send(ada, "one");
        worker.pass(1);
        assertThat(teacher.put(HW + "?dryRun=true", json("{'attempts':2}"))
                        .expect(200)
                        .text())
                .doesNotContain("solution");
        setClock("2026-12-25T12:00:00Z");
        assertThat(teacher.put(HW + "/extensions/ada?dryRun=true", json("{'dueAt':'2026-12-30T12:00:00Z'}"))
                        .expect(200)
                        .text())
                .contains("after they may have seen the results")
                .doesNotContain("solution");
    }

    @Test
    void aQuizTakesProgramsOnlyWhileTheStudentsClockRuns() {
        assignPrograms("'minutes':30,");
        ada.upload(HW + "/programs", "mine.py", "pass").expect(409);
        ada.post(HW + "/start", "").expect(200);
        send(ada, "in time");
        pass(Duration.ofMinutes(31));
        assertThat(ada.upload(HW + "/programs", "mine.py", "pass").expect(409).at("/detail"))
                .contains("time is up");
        worker.pass(2);
        assertThat(grades()).containsExactly("70", "");
    }

    @Test
    void theScoreboardRanksByScoreAndThenByMinutes() {
        assignPrograms("'scoreboard':true,");
        send(ada, "wrong");
        worker.pass(0);
        send(ada, "right");
        worker.pass(2);
        pass(Duration.ofMinutes(5));
        send(bo, "right");
        worker.pass(2);
        assertThat(ada.get(HW + "/scoreboard").json().get("rows"))
                .extracting(row -> Stream.of("name", "score", "solved", "minutes")
                        .map(field -> row.get(field).asText())
                        .collect(joining(" ")))
                .containsExactly("Bo Test 70 2 5", "Ada Test 70 2 20");
        assertThat(teacher.get(HW + "/statistics").json().get("groups").toString())
                .contains("\"medium\",\"verdicts\":{\"ACCEPTED\":2}", "{\"TIME_LIMIT\":2}");
    }

    @Test
    void newSharesCountAtOnceAfterTheirPreview() {
        assignPrograms("");
        send(ada, "mine");
        worker.pass(1);
        ObjectNode program = (ObjectNode) teacher.get(HW).json().get("program");
        ((ObjectNode) program.at("/groups/0")).put("share", 10);
        assertThat(teacher.put(HW, "{\"program\":" + program + "}").expect(422).at("/detail"))
                .contains("add up to 70");
        ((ObjectNode) program.at("/groups/2")).put("share", 60);
        assertThat(teacher.put(HW + "?dryRun=true", "{\"program\":" + program + "}")
                        .text())
                .contains("\"before\":40,\"after\":10");
        assertThat(grades()).containsExactly("40", "");
        teacher.put(HW, "{\"program\":" + program + "}").expect(200);
        assertThat(grades()).containsExactly("10", "");
        teacher.get(HW + "/rejudge").expect(404);
    }

    @Test
    void newGroupsCountOnlyOnceTheirRejudgeIsAccepted() {
        assignPrograms("");
        String id = send(ada, "a");
        worker.pass(3);
        assertThat(change("", HARDER).at("/summary")).contains("Proposed new groups");
        JsonNode again = worker.lease();
        assertThat(again.at("/task/groups/1/cases")).hasSize(3);

        send(bo, "b");
        worker.finish(again, "ACCEPTED", "WRONG_COUNT");
        assertThat(teacher.put(HW + "/rejudge", "").expect(409).at("/detail")).contains("1 of the 2");
        assertThat(worker.pass(1)).isEqualTo("b");
        worker.finish(worker.lease(), "ACCEPTED", "ACCEPTED");
        assertThat(teacher.get(HW + "/rejudge").at("/ready")).isEqualTo("true");
        assertThat(teacher.put(HW + "/rejudge?dryRun=true", "").text())
                .contains("\"before\":100,\"after\":50", "\"before\":40,\"after\":100");
        assertThat(grades()).containsExactly("100", "40");
        assertThat(program(ada, id).json().get("groups")).hasSize(3);

        teacher.put(HW + "/rejudge", "").expect(200);
        assertThat(grades()).containsExactly("50", "100");
        assertThat(program(ada, id).at("/groups/1/name")).isEqualTo("wide");
        assertThat(attemptsLeft(ada)).isEqualTo("19");
    }

    @Test
    void aRejudgeUsesTheSameGridsAndCanBeDiscarded() {
        assignPrograms("");
        send(ada, "a");
        JsonNode first = worker.lease();
        worker.finish(first, "ACCEPTED", "ACCEPTED", "ACCEPTED");
        teacher.post(HW + "/rejudge", "").expect(200);
        JsonNode again = worker.lease();
        assertThat(again.get("task")).isEqualTo(first.get("task"));
        teacher.send("DELETE", HW + "/rejudge", "").expect(200);
        worker.finish(again, "CRASHED", "CRASHED", "CRASHED");
        assertThat(grades()).containsExactly("100", "");
        assertThat(admin.get("/api/v1/workers").at("/waiting")).isEqualTo("0");
    }

    @Test
    void aCopyKeepsItsGroupsAndSuitesAndDrawsOtherGrids() {
        assignPrograms("");
        assertThat(change("", HARDER).at("/summary")).isEqualTo("Changed the groups.");
        teacher.send("DELETE", "/api/v1/suites/pair?course=algo", "").expect(204);
        teacher.post(HW + "/copy", json("{'course':'algo','slug':'again'}")).expect(201);
        send(ada, "a");
        JsonNode original = worker.lease().at("/task/groups");
        ada.upload(COURSE + "/assignments/again/programs", "mine.py", "a").expect(202);
        JsonNode copy = worker.lease().at("/task/groups");
        assertThat(copy.get(0)).isEqualTo(original.get(0));
        assertThat(copy.at("/1/cases")).hasSize(3).isNotEqualTo(original.at("/1/cases"));
        assertThat(ada.get(HW).json().at("/program/groups/1"))
                .hasToString("{\"name\":\"wide\",\"share\":50,\"seconds\":2.5}");
    }

    @Test
    void aQuestionIsAskedOnTheProgramsPage() {
        assignPrograms("");
        String path = PAGE + "/programs/" + send(ada, "a");
        judge.signedIn("ada").form(path + "/question", "message", "Why?").expect(303);
        Client staff = judge.signedIn("teacher");
        assertThat(staff.get("/courses/algo/questions").text()).contains(path + "#question");
        assertThat(staff.get(path).text()).contains("Why?");
        judge.signedIn("bo").get(path).expect(404);
    }
}
