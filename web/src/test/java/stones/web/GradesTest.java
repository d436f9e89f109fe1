package stones.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.testcases.generate.Family;
import stones.testcases.write.ZipWriter;
import stones.web.assignment.Variants;

@OnBothEngines
class GradesTest extends CourseTest {
    private static final String LATE_WORK =
            "'dueAt':'2026-10-31T20:00:00-04:00','closesAt':'2026-11-20T00:00:00Z','latePenaltyPerDay':0.1,";

    @ParameterizedTest
    @CsvSource({
        "2026-10-31T20:00:00-04:00, 50", "2026-10-31T20:00:01-04:00, 45", "2026-11-01T19:30:00-05:00, 45",
        "2026-11-01T20:00:00-05:00, 45", "2026-11-01T20:00:01-05:00, 40", "2026-11-15T00:00:00-05:00, 0"
    })
    void lateDaysAreCalendarDaysAcrossTheClockChange(String sent, String points) {
        assign(LATE_WORK);
        setClock(sent);
        submit(ada, "a", "3").expect(201);
        assertThat(grades()).containsExactly(points, "");
    }

    @Test
    void aTypedDeadlineIncludesItsWholeMinute() {
        assign("'opensAt':'2026-10-02T09:00','dueAt':'2026-10-05T23:59',");
        submit(ada, "a", "3").expect(409);
        ada.get(HW + "/cases").expect(403);
        setClock("2026-10-05T23:59:59.999-04:00");
        submit(ada, "a", "3").expect(201);
        setClock("2026-10-06T00:00:00-04:00");
        submit(bo, "a", "3").expect(409);
    }

    @Test
    void theBestAttemptCountsAndExtensionsWorkInRetrospect() {
        assign(LATE_WORK + "'partialCredit':0.5,");
        submit(ada, "a", DETOUR).expect(201);
        assertThat(grades()).containsExactly("25", "");
        setClock("2026-11-07T12:00:00-05:00");
        submit(ada, "a", "3").expect(201);
        submit(ada, "a", "what?").expect(422);
        submit(ada, "a", "4").expect(201);
        submit(ada, "a", "3").expect(409);
        assertThat(grades()).containsExactly("25", "");

        assertThat(change("/extensions", "{'logins':['ADA','bo'],'dueAt':'2026-11-25T23:59','extraAttempts':1}")
                        .at("/changes/0/after"))
                .isEqualTo("50");
        setClock("2026-11-24T12:00:00-05:00");
        submit(ada, "a", "3").expect(201);
    }

    @Test
    void twoTabsCannotBothSpendTheLastAttemptAndADoubleClickIsOne() throws Exception {
        assign("'attempts':1,");
        assertThat(together(12, i -> submit(ada, "a", "3").status()))
                .containsOnly(201, 409)
                .containsOnlyOnce(201);
        assertThat(new HashSet<>(together(
                        12,
                        i -> bo.post(HW + "/cases/a/submissions", "3", "Idempotency-Key", "k")
                                .expect(201)
                                .at("/id"))))
                .hasSize(1);
        Client.Response first = teacher.get(HW + "/submissions?limit=1");
        assertThat(teacher.get(first.at("/next")).json().has("next")).isFalse();
    }

    @Test
    void ownGridsAreStableDistinctAndSpread() throws Exception {
        teacher.post(
                        COURSE + "/assignments",
                        json(
                                "{'slug':'hw','title':'H','expect':'count','variants':{'family':'scatter','rows':8,'columns':8,'count':5}}"))
                .expect(201);
        String grids = new HashSet<>(together(12, i -> ada.get(HW + "/cases").text()))
                .stream().collect(joining());
        judge.restart();
        assertThat(ada.get(HW + "/cases").text())
                .isEqualTo(grids)
                .isNotEqualTo(bo.get(HW + "/cases").text());
        long optimum = FlowSolver.solve(Json.parse(
                        ada.get(HW + "/cases").json().at("/cases/4/grid").toString(), Grid.class))
                .optimum();
        assertThat(submit(ada, "grid-5", String.valueOf(optimum)).at("/verdict"))
                .isEqualTo("ACCEPTED");

        Variants recipe = new Variants(Family.SCATTER, 8, 8, 5, "a fixed seed", 33, 58);
        List<List<Long>> students = LongStream.range(0, 100)
                .mapToObj(student ->
                        recipe.drawFor(student).stream().map(Case::optimum).toList())
                .toList();
        Map<Long, Long> firstCase =
                students.stream().collect(Collectors.groupingBy(optima -> optima.get(0), Collectors.counting()));
        assertThat(Collections.max(firstCase.values())).isLessThanOrEqualTo(10);
        assertThat(students.stream()
                        .map(optima -> optima.stream().mapToLong(each -> each).sum()))
                .allMatch(total -> Math.abs(total - 227) < 20);
    }

    @Test
    void theGradebooksShortQueryAgreesWithEachStudentsWholeHistory() {
        assign(LATE_WORK + "'partialCredit':0.7,'attempts':0,");
        setClock("2026-10-30T12:00:00Z");
        Random random = new Random(1);
        for (int round = 0; round < 30; round++) {
            judge.now.updateAndGet(now -> now.plus(Duration.ofHours(7)));
            submit(
                            random.nextBoolean() ? ada : bo,
                            "a",
                            List.of("5", "2 1 2 2", "9", DETOUR, DETOUR, "3")
                                    .get(random.nextInt(1 + round / 6 + round % 2)))
                    .expect(201);
            assertThat(grades())
                    .isEqualTo(Stream.of(ada, bo)
                            .map(student -> student.get(HW + "/standing").at("/points"))
                            .toList());
        }
    }

    @Test
    void aCorrectedGridKeepsCreditAndReturnsAttempts() {
        assign("'attempts':1,");
        submit(ada, "a", "3").expect(201);
        submit(bo, "a", "4").expect(201);
        String fixed = "'grid':[[1,3,0],[1,0,0],[1,0,3]]";
        assertThat(change("/cases/a?dryRun=true", "{" + fixed + ",'keepCredit':false}")
                        .json()
                        .get("changes"))
                .hasToString(json("[{'login':'ada','name':'Ada Test','before':50,'after':0}]"));
        assertThat(ada.get(HW + "/cases").at("/cases/0/revision")).isEqualTo("1");

        assertThat(change("/cases/a", "{" + fixed + ",'reason':'A slip'}")
                        .json()
                        .get("changes"))
                .isEmpty();
        bo.post(HW + "/cases/a/submissions?revision=1", "3").expect(409);
        bo.post(HW + "/cases/a/submissions?revision=2", "4").expect(201);
        assertThat(grades()).containsExactly("50", "50");
        assertThat(ada.get(HW + "/standing").at("/changes/0/summary")).contains("Corrected the grid of a", "A slip");
    }

    @Test
    void aVerdictOnAWithdrawnGridDoesNotHideThePresentOne() {
        assign("");
        submit(ada, "a", "3").expect(201);
        change("/cases/a", "{'grid':[[0,2]],'keepCredit':false}");
        submit(ada, "a", "9").expect(201);
        assertThat(teacher.get(HW + "/statistics").json().at("/cases/0/verdicts"))
                .hasToString(json("{'WRONG_COUNT':1}"));
    }

    @Test
    void voidingLowersNoGradeAndAnOverrideNeedsAReason() {
        assign("");
        submit(ada, "a", "3").expect(201);
        submit(bo, "b", "1275").expect(201);
        change("/cases/a", "{'voided':true}");
        assertThat(grades()).containsExactly("50", "100");
        submit(bo, "a", "3").expect(409);
        teacher.put(HW + "/cases/b", json("{'voided':true}")).expect(409);

        teacher.put(HW + "/overrides/ada", json("{'points':80}")).expect(422);
        change("/overrides/ada", "{'points':80,'reason':'Shown in person'}");
        assertThat(grades()).containsExactly("80", "100");
        assertThat(teacher.get(COURSE + "/audit").json().at("/entries/0").toString())
                .contains("teacher", "ada", "Shown in person");
        assertThat(bo.get(HW + "/standing").text()).doesNotContain("Shown in person");
    }

    @Test
    void aGradeSetByHandKeepsItsAssignmentFromDeletion() {
        assign("");
        change("/overrides/ada", "{'points':7,'reason':'On paper'}");
        teacher.send("DELETE", HW, "").expect(409);
        teacher.send("DELETE", HW + "/overrides/ada", "").expect(200);
        teacher.send("DELETE", HW, "").expect(204);
    }

    @Test
    void allAnswersGoInAtOnceOrNotAtAll() throws IOException {
        assign("");
        byte[] grids = ada.get(HW + "/grids.zip").bytes();
        assertThat(ada.upload(HW + "/submissions", "hw.zip", grids).expect(422).at("/detail"))
                .contains("no answers");
        assertThat(ada.post(HW + "/submissions", "[a] 3\n[b]\nsoon\n[c] 1")
                        .expect(422)
                        .json()
                        .get("problems"))
                .hasSize(2);
        assertThat(grades()).containsExactly("", "");

        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipWriter zip = new ZipWriter(bytes)) {
            zip.add("hw/A.out", "3\n");
            zip.add("hw/a.in", "ignored");
        }
        assertThat(ada.upload(HW + "/submissions", "hw.zip", bytes.toByteArray())
                        .expect(201)
                        .at("/answers/0/verdict"))
                .isEqualTo("ACCEPTED");
        assertThat(ada.post(HW + "/submissions", json("{'a':3,'b':1275}"))
                        .expect(201)
                        .json()
                        .findValuesAsText("unchanged"))
                .containsExactly("true", "false");
        assertThat(ada.get(HW + "/cases").json().findValuesAsText("attemptsLeft"))
                .containsExactly("2", "2");
        assertThat(grades()).containsExactly("100", "");
    }

    @Test
    void warnsOfWeakChoicesAndKeepsInstructionsSafe() {
        assertThat(assign("'instructions':'**Go** <script>x</script> [a](javascript:x)',")
                        .json()
                        .get("warnings")
                        .toString())
                .contains("3 x 3", "greedy", "practice");
        assertThat(judge.signedIn("ada").get("/courses/algo/assignments/hw").text())
                .contains("<strong>Go</strong> &lt;script&gt;")
                .doesNotContain("javascript:");
        teacher.put(HW, json("{'dueat':'x'}")).expect(422);

        admin.post("/api/v1/courses", json("{'slug':'next','title':'Next'}")).expect(201);
        teacher.post(HW + "/copy", json("{'course':'next'}")).expect(404);
        admin.post(HW + "/copy", json("{'course':'next'}")).expect(201);
        assertThat(admin.get("/api/v1/courses/next/assignments/hw/cases").json().findValuesAsText("name"))
                .containsExactly("a", "b");
    }
}
