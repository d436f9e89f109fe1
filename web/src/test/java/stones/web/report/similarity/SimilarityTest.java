package stones.web.report.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.grader.answer.Expect;
import stones.grader.export.StarterPrograms;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.testcases.Json;
import stones.testcases.generate.Family;
import stones.web.assignment.grid.PersonalGrids;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

@OnBothEngines
class SimilarityTest extends CourseTestBase {
    private static final String TOO_SMALL = "too small to tell";

    /** It is made when already closed, so that no grid is drawn before the secret seed is replaced by a fixed one. */
    private void assignOwnGrids(String expect, Family family, int side, long lowest, long highest) {
        teacher.post(COURSE + "/assignments", json("""
                {'slug':'hw','title':'H','expect':'%s','opensAt':'2026-09-01T00:00','dueAt':'2026-09-30T00:00',
                 'variants':{'family':'%s','rows':%d,'columns':%d,'count':5}}""".formatted(expect, family.id(), side, side)))
                .expect(201);
        String recipe = Json.text(new PersonalGrids(family, side, side, 5, "fixed", lowest, highest));
        judge.execute("update assignment set variants = '" + recipe + "', never_opened = false, stamp = 1");
        setClock("2026-09-15T12:00:00Z");
    }

    /** Adds students to Ada and Bo, and returns only the new ones. */
    private List<Client> enrol(int more) {
        List<String> logins =
                IntStream.range(0, more).mapToObj(i -> "student" + i).toList();
        teacher.upload(COURSE + "/roster", "more.csv", "login\n" + String.join("\n", logins))
                .expect(200);
        return logins.stream().map(judge::as).toList();
    }

    private static List<Solution> solutions(Client student) {
        return student.get(HW + "/cases")
                .expect(200)
                .json()
                .get("cases")
                .valueStream()
                .map(each -> FlowSolver.solve(Json.parse(each.get("grid").toString(), Grid.class)))
                .toList();
    }

    private void sendAll(Client student, List<Solution> solutions, Function<Solution, String> answer) {
        for (int place = 0; place < solutions.size(); place++) {
            submit(student, "grid-" + (place + 1), answer.apply(solutions.get(place)))
                    .expect(201);
        }
    }

    private static String moves(Solution solution) {
        return Slip.right(solution, Expect.SEQUENCE);
    }

    private static String count(Solution solution) {
        return Slip.right(solution, Expect.COUNT);
    }

    private static String program() throws IOException {
        return Files.readString(Path.of("../grader/src/test/resources/functions/pairing.py"));
    }

    private void sendSource(List<Client> students, String name, String text) {
        students.forEach(
                student -> student.upload(HW + "/submissions", name, text).expect(201));
    }

    private String page() {
        teacher = judge.signedIn("teacher");
        return teacher.get("/courses/algo/assignments/hw/similarity")
                .expect(200)
                .text();
    }

    private void assertOnlyBoAndAda() {
        assertThat(pairs()).isNotEmpty().allSatisfy(pair -> {
            assertThat(pair.get("logins")).hasToString(json("['bo','ada']"));
            assertThat(pair.get("names")).hasToString(json("['Bo Test','Ada Test']"));
        });
    }

    private JsonNode pairs() {
        return teacher.get(HW + "/similarity").expect(200).json().get("pairs");
    }

    @Test
    void movesThatSolveAClassmatesGridAreEvidenceButOnesOwnOtherGridIsNot() {
        assignOwnGrids("sequence", Family.PILES, 6, 53, 79);
        submit(bo, "grid-2", moves(solutions(bo).get(0))).expect(201);
        assertThat(pairs()).isEmpty();

        submit(bo, "grid-1", moves(solutions(ada).get(0))).expect(201);
        submit(bo, "grid-1", moves(solutions(ada).get(0))).expect(201);
        assertOnlyBoAndAda();
        assertThat(pairs())
                .singleElement()
                .satisfies(pair -> assertThat(pair.get("case").asText()).isEqualTo("grid-1"));
        assertThat(page()).contains("Bo Test", "Ada Test").doesNotContain(TOO_SMALL);
    }

    @Test
    void leavingOffTheLastMoveOnSmallTrapsNamesNobodyButCopyingAllMovesDoes() {
        List<Client> students = enrol(30);
        assignOwnGrids("sequence", Family.TRAPS, 3, 3, 6);
        for (Client student : students) {
            sendAll(student, solutions(student), solution -> moves(solution).replaceFirst(".*\n$", ""));
        }
        assertThat(pairs()).isEmpty();
        assertThat(page()).contains(TOO_SMALL);

        sendAll(bo, solutions(ada), SimilarityTest::moves);
        assertOnlyBoAndAda();
    }

    @ParameterizedTest
    @ValueSource(strings = {"never", "before", "after"})
    void fiveCopiedCountsOnTheDefaultGridsAreListedWhateverOtherTriesThereAre(String otherTries) {
        List<Client> others = enrol(28);
        assignOwnGrids("count", Family.TRAPS, 6, 20, 32);
        for (int i = 0; i < others.size(); i++) {
            List<Solution> own = solutions(others.get(i));
            if (i % 4 == 0) {
                sendAll(others.get(i), own, solution -> String.valueOf(solution.optimum() + 1));
            }
        }
        Function<Solution, String> wrong = solution -> String.valueOf(solution.optimum() + 2);
        if (otherTries.equals("before")) {
            sendAll(bo, solutions(bo), wrong);
        }
        sendAll(bo, solutions(ada), SimilarityTest::count);
        if (otherTries.equals("after")) {
            sendAll(bo, solutions(bo), wrong);
        }
        assertOnlyBoAndAda();
        assertThat(pairs())
                .singleElement()
                .satisfies(pair -> assertThat(pair.get("reason").asText()).contains("in 5 cases"));
    }

    @Test
    void oneCountIsNoEvidence() {
        assignOwnGrids("count", Family.PILES, 6, 53, 79);
        assertThat(submit(bo, "grid-1", count(solutions(ada).get(0))).at("/verdict"))
                .isEqualTo("WRONG_COUNT");
        assertThat(pairs()).isEmpty();
        assertThat(page()).doesNotContain(TOO_SMALL);
    }

    @Test
    void whereCopiedCountsCannotBeToldThePageSaysSoAndClaimsNothingElse() {
        enrol(28);
        assignOwnGrids("count", Family.TRAPS, 3, 3, 6);
        sendAll(bo, solutions(ada), SimilarityTest::count);
        assertThat(pairs()).isEmpty();
        assertThat(teacher.get(HW + "/similarity").at("/notes/0")).contains(TOO_SMALL + " copied counts");
        assertThat(page())
                .contains(TOO_SMALL + " copied counts", "No pair is listed.")
                .doesNotContain("No answer fits");
    }

    @Test
    void onSharedGridsOnlyIdenticalSourceIsEvidence() throws IOException {
        assign("");
        for (Client student : List.of(ada, bo)) {
            submit(student, "a", DETOUR).expect(201);
            submit(student, "b", "1275").expect(201);
        }
        assertThat(pairs()).isEmpty();

        sendSource(List.of(ada), "mine.py", program());
        sendSource(List.of(bo), "his.py", program().replace("\n", "\r\n\r\n"));
        assertThat(pairs())
                .singleElement()
                .satisfies(pair -> assertThat(pair.get("reason").asText()).contains("mine.py and his.py"));
    }

    @Test
    void whatWasHandedOutIsNoEvidenceEvenWithASmallChange() throws IOException {
        assign("");
        change("", "{'instructions':" + Json.text("Start from this:\n```\n" + program() + "```") + "}");
        List<String> texts = new ArrayList<>(StarterPrograms.texts());
        texts.add(program());
        texts.add("def minimumMoves(grid):\n    return 0\n");
        for (String text : texts) {
            for (String sent : List.of(text, text.replace("return 0", "return len(grid) + 1"))) {
                sendSource(List.of(ada, bo), "solution.py", sent);
                assertThat(pairs()).as(sent).isEmpty();
            }
        }
    }

    @Test
    void aFileThatManyStudentsSendNamesNobody() throws IOException {
        assign("");
        sendSource(enrol(11), "helper.py", program());
        assertThat(pairs()).isEmpty();
        assertThat(page()).contains("11 students sent the same file, helper.py.");
    }
}
