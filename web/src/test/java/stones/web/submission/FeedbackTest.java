package stones.web.submission;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** A student learns no more than the feedback level allows. */
@OnBothEngines
class FeedbackTest extends CourseTestBase {
    private void signIn() {
        ada = judge.signedIn("ada");
        bo = judge.signedIn("bo");
    }

    /** What every GET route, and every button that could teach, gives this student about case b. */
    private String everythingSeen(Client student, String login, String submission) {
        Map<String, String> values = Map.of(
                "course",
                "algo",
                "assignment",
                "hw",
                "case",
                "b",
                "login",
                login,
                "id",
                submission,
                "name",
                "pair",
                "secret",
                "guess");
        List<Client.Response> replies = new ArrayList<>();
        judge.routes().stream()
                .filter(route -> route.startsWith("GET") && route.contains("course"))
                .forEach(route -> {
                    String path = Pattern.compile("\\{(\\w+)}")
                            .matcher(route.substring(4))
                            .replaceAll(name -> values.get(name.group(1)));
                    replies.add(student.get(path));
                    replies.add(student.get(path + "?asStudent=false&course=algo"));
                });
        for (String button : List.of("check", "hint", "solution", "proof")) {
            replies.add(student.form("/courses/algo/assignments/hw/cases/b", "do", button, "answer", "7"));
            replies.add(student.form("/courses/algo/assignments/hw/submissions/" + submission, "do", button));
        }
        replies.add(student.post(HW + "/submissions?dryRun=true", "[b] 7"));
        return replies.stream()
                .map(reply -> reply.status() + " "
                        + (reply.header("Content-Type").contains("zip") ? reply.bytes().length : reply.text()))
                .collect(joining("\n"))
                .replaceAll("\\p{XDigit}{48,}", "SECRET");
    }

    @Test
    void underReceiptRightAndWrongLookAlike() {
        signIn();
        assign(DUE + "'feedback':'receipt',");
        assertThat(submit(ada, "b", "1275").json().fieldNames()).toIterable().containsExactly("id", "receivedAt");
        submit(bo, "b", "1277").expect(201);
        ada.form("/courses/algo/assignments/hw/submissions/1/question", "message", "Is it right?")
                .expect(303);
        bo.form("/courses/algo/assignments/hw/submissions/2/question", "message", "Is it right?")
                .expect(303);
        Runnable compare = () -> assertThat(withoutIdentity(everythingSeen(ada, "ada", "1"), "ada", 1, "1275"))
                .isEqualTo(withoutIdentity(everythingSeen(bo, "bo", "2"), "bo", 2, "1277"));
        compare.run();
        change("/overrides/ada", "{'points':99,'reason':'Right'}");
        change("/cases/b", "{'grid':[[0,2]]}");
        compare.run();
        change("/cases/b", "{'voided':true}");
        compare.run();

        setClock("2026-10-05T12:00:01Z");
        assertThat(ada.get(HW + "/submissions/1").at("/verdict")).isEqualTo("ACCEPTED");
    }

    /** Two students differ in their login, their submission's id, and the answer that they sent themselves. */
    private static String withoutIdentity(String seen, String login, int id, String answer) {
        return seen.replaceAll("\\b" + login + "\\b", "LOGIN")
                .replaceAll("(submissions/|#|\"id\":|Submission )" + id + "\\b", "$1ID")
                .replace(answer, "ANSWER");
    }

    @Test
    void underVerdictTheOptimumAppearsNowhere() {
        signIn();
        assign(DUE + "'attempts':1,'scoreboard':true,");
        Client.Response sent = submit(ada, "b", "50").expect(201);
        assertThat(sent.text() + everythingSeen(ada, "ada", "1"))
                .contains("WRONG_COUNT")
                .doesNotContain("1275", "1,275", "optimum", "may be the cause");
        assertThat(submit(ada, "a", DETOUR).json().fieldNames())
                .toIterable()
                .containsExactlyInAnyOrder("id", "receivedAt", "verdict", "message", "moves");

        setClock("2026-10-05T12:00:01Z");
        assertThat(everythingSeen(ada, "ada", "1")).contains("1275", "may be the cause");
    }

    @Test
    void underFullTheOptimumWaitsUntilTheCaseIsOver() {
        assign(DUE + "'feedback':'full','attempts':2,");
        Client.Response first = submit(ada, "a", DETOUR);
        assertThat(first.at("/firstWastedMove")).isEqualTo("2");
        assertThat(first.json().has("optimum")).isFalse();
        ada.get(HW + "/cases/a/solution").expect(403);
        assertThat(submit(ada, "a", "5").at("/optimum")).isEqualTo("3");
        assertThat(submit(bo, "a", "3").at("/optimum")).isEqualTo("3");
        bo.get(HW + "/cases/a/solution").expect(200);
    }

    @Test
    void underFullACorrectedGridHidesTheSolutionAgain() {
        assign(DUE + "'feedback':'full','attempts':2,");
        submit(bo, "a", "3").expect(201);
        bo.get(HW + "/cases/a/solution").expect(200);
        change("/cases/a", "{'grid':[[0,2]]}");
        bo.get(HW + "/cases/a/solution").expect(403);
    }

    @Test
    void beforeTheStartNoRouteShowsAGrid() {
        signIn();
        assign(DUE + "'minutes':30,'scoreboard':true,'feedback':'full',");
        bo.post(HW + "/start", "").expect(200);
        submit(bo, "b", "1275").expect(201);
        assertThat(everythingSeen(bo, "bo", "1")).contains("[[51,");

        assertThat(everythingSeen(ada, "ada", "1")).doesNotContain("[[51,", "[[1,1,0]", "1275", "thumb");
        ada.get(HW + "/grids.zip").expect(403);
        setClock("2026-10-05T12:00:01Z");
        assertThat(everythingSeen(ada, "ada", "1")).contains("[[51,");
    }
}
