package stones.web.similarity;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import stones.grader.export.StarterPrograms;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.testcases.Json;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

@OnBothEngines
class SimilarityTest extends CourseTestBase {
    private void assignOwnGrids(String expect, int side, int count) {
        String variants = "{'family':'piles','rows':%d,'columns':%d,'count':%d}".formatted(side, side, count);
        teacher.post(
                        COURSE + "/assignments",
                        json("{'slug':'hw','title':'H','expect':'" + expect + "','variants':" + variants + "}"))
                .expect(201);
    }

    private static Solution solution(Client student, int place) {
        return FlowSolver.solve(Json.parse(
                student.get(HW + "/cases")
                        .json()
                        .at("/cases/" + place + "/grid")
                        .toString(),
                Grid.class));
    }

    private static String moves(Solution solution) {
        StringBuilder text = new StringBuilder();
        solution.moves((a, b, c, d) -> text.append("%d %d %d %d\n".formatted(a, b, c, d)));
        return text.toString();
    }

    private JsonNode pairs() {
        return teacher.get(HW + "/similarity").expect(200).json().get("pairs");
    }

    @Test
    void movesThatSolveAClassmatesGridAreEvidenceButOnesOwnOtherGridIsNot() {
        assignOwnGrids("sequence", 6, 2);
        submit(bo, "grid-2", moves(solution(bo, 0))).expect(201);
        assertThat(pairs()).isEmpty();

        submit(bo, "grid-1", moves(solution(ada, 0))).expect(201);
        submit(bo, "grid-1", moves(solution(ada, 0))).expect(201);
        assertThat(pairs()).singleElement().satisfies(pair -> {
            assertThat(pair.get("logins")).hasToString(json("['bo','ada']"));
            assertThat(pair.get("case").asText()).isEqualTo("grid-1");
        });
    }

    @Test
    void countsAreEvidenceOnlyWhenChanceCannotExplainThem() {
        assignOwnGrids("count", 8, 8);
        submit(bo, "grid-1", String.valueOf(solution(ada, 0).optimum())).expect(201);
        assertThat(pairs()).isEmpty();

        for (int place = 1; place < 8; place++) {
            submit(
                            bo,
                            "grid-" + (place + 1),
                            String.valueOf(solution(ada, place).optimum()))
                    .expect(201);
        }
        assertThat(pairs())
                .singleElement()
                .satisfies(pair -> assertThat(pair.get("logins")).hasToString(json("['bo','ada']")));
    }

    @Test
    void onSharedGridsOnlyIdenticalSourceIsEvidence() {
        assign("");
        for (Client student : List.of(ada, bo)) {
            submit(student, "a", DETOUR).expect(201);
            submit(student, "b", "1275").expect(201);
            student.upload(
                            HW + "/submissions",
                            "stones.py",
                            StarterPrograms.texts().get(1))
                    .expect(201);
        }
        assertThat(pairs()).isEmpty();

        ada.upload(HW + "/submissions", "mine.py", "def minimumMoves(grid):\n    return 3\n")
                .expect(201);
        bo.upload(HW + "/submissions", "his.py", "def minimumMoves(grid):\r\n    return 3")
                .expect(201);
        assertThat(pairs())
                .singleElement()
                .satisfies(pair -> assertThat(pair.get("reason").asText()).contains("mine.py and his.py"));
    }
}
