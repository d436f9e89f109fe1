package stones.web.submission.program;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import stones.grader.language.Language;
import stones.grader.worker.JobQueue;
import stones.grader.worker.RemoteQueue;
import stones.grader.worker.Worker;
import stones.web.testing.Client;
import stones.web.testing.Crawl;
import stones.web.testing.Sandboxes;

/** Real programs, judged by a real worker. */
class JudgedProgramsTest extends ProgramTestBase {
    /** It is right on 3 x 3, and passes on all that it learns about any other grid. */
    private static final String SPY = Sandboxes.program("bitmask").replace("def minimumMoves", "def solve") + """

            def minimumMoves(grid):
                if len(grid) > 5:
                    print("<b id=x>printed", grid)
                    raise ValueError(f"raised {grid}")
                return solve(grid)
            """;

    @Test
    void aWorkerOverHttpJudgesEachMethodOntoItsRung() throws Exception {
        assertThat(assignPrograms("").json().get("warnings")).isEmpty();
        JobQueue queue = new RemoteQueue(judge.address(), judge.scoped("worker").token);
        Worker worker = new Worker(queue, Sandboxes.judge(), "remote", List.of(Language.PYTHON), 2, line -> {});
        try (worker) {
            String flow = send(ada, Sandboxes.program("flow"));
            String bitmask = send(bo, Sandboxes.program("bitmask"));
            String greedy = send(bo, Sandboxes.program("greedy"));
            String broken = send(ada, "def minimumMoves(grid) return 0");

            assertThat(judged(ada, flow).at("/score")).isEqualTo("100");
            assertThat(judged(bo, bitmask).at("/advice/method")).isEqualTo("flow");
            assertThat(judged(bo, greedy).at("/counterexample/approach")).isEqualTo("nearest-pile");
            assertThat(judged(ada, broken).at("/compileError")).contains("mine.py", "SyntaxError");
        }
        assertThat(grades()).containsExactly("100", "70");
        assertThat(attemptsLeft(ada)).isEqualTo("19");
        assertThat(teacher.get(HW + "/statistics").at("/wrongApproaches/0/logins/0"))
                .isEqualTo("bo");
    }

    @Test
    void nothingOfAHiddenGridReachesAStudentUnderAnyFeedback() throws Exception {
        assignPrograms(DUE);
        judge.startWorker(Language.PYTHON);
        ada = judge.signedIn("ada");
        String id = send(ada, SPY);
        JsonNode forStaff = judged(teacher, id).json();
        String hiddenRow = forStaff.at("/groups/2/failure/grid/0").toString();
        assertThat(forStaff.at("/groups/2/failure/printed").asText()).contains(hiddenRow.replace(",", ", "));
        assertThat(judge.signedIn("teacher").get(PAGE + "/programs/" + id).text())
                .contains(hiddenRow)
                .doesNotContain("<b id");
        ada.post(
                        PAGE + "/trial",
                        "--e\r\nContent-Disposition: form-data; name=\"csrf\"\r\n\r\n" + ada.csrf
                                + "\r\n--e\r\nContent-Disposition: form-data; name=\"groups\"\r\n\r\ntrue"
                                + "\r\n--e\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.py\"\r\n\r\npass\r\n--e--\r\n",
                        "Content-Type",
                        "multipart/form-data; boundary=e")
                .expect(403);

        Map<String, List<String>> shown = new LinkedHashMap<>();
        for (String feedback : List.of("full", "verdict", "receipt", "released")) {
            if (feedback.equals("released")) {
                setClock("2026-10-06T12:00:00Z");
            } else {
                change("", "{'feedback':'" + feedback + "'}");
            }
            shown.put(
                    feedback,
                    Stream.of("score", "groups", "counterexample")
                            .filter(program(ada, id).json()::has)
                            .toList());
            List<Client.Response> replies = new ArrayList<>(Crawl.from(ada, PAGE));
            Stream.of("", "/programs", "/programs/" + id, "/standing").forEach(path -> replies.add(ada.get(HW + path)));
            for (Client.Response reply : replies) {
                assertThat(reply.status()).as(reply.request()).isLessThan(500);
                assertThat(reply.text().replace(" ", "")).as(reply.request()).doesNotContain(hiddenRow, "\"failure\"");
            }
        }
        assertThat(shown.values())
                .containsExactly(
                        List.of("score", "groups", "counterexample"),
                        List.of("score", "groups"),
                        List.of(),
                        List.of("score", "groups", "counterexample"));
    }
}
