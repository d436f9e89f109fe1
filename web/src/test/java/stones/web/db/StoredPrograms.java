package stones.web.db;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import stones.web.testing.Client;
import stones.web.testing.Mailboxes;
import stones.web.testing.Replies;
import stones.web.testing.ScriptedWorker;
import stones.web.testing.ServerTestBase;
import stones.web.testing.TestJudge;

/**
 * A course whose assignment takes programs, with one still in the queue, and with an announcement, a question, a mailed
 * invitation and a disabled account.
 *
 * @param groups the hidden grids, as a worker was given them
 * @param invitation the path of the link that was mailed
 */
record StoredPrograms(Replies replies, JsonNode groups, String invitation) {
    static final int SUBMISSIONS = 3;

    private static final String COURSE = "/api/v1/courses/coding";
    private static final String HW = COURSE + "/assignments/hw";
    private static final String QUESTION = "/courses/coding/assignments/hw/students/cy/question";
    private static final String ASSIGNMENT = """
            {"slug":"hw","title":"Programs","scoreboard":true,"program":{"groups":[
             {"name":"small","share":40,"seconds":1,"grids":{"family":"scatter","rows":3,"columns":3,"count":2}},
             {"name":"wide","share":60,"seconds":2.5,"grids":{"family":"piles","rows":2,"columns":9,"count":3}}]}}""";

    static StoredPrograms fill(TestJudge judge, Mailboxes mail) throws IOException {
        judge.restartWithMail(mail.url());
        Client admin = judge.admin;
        admin.post("/api/v1/courses", "{\"slug\":\"coding\",\"title\":\"Coding\"}")
                .expect(201);
        admin.upload(COURSE + "/roster", "list.csv", "login,email\ncy,\ndee,dee@example.edu\neve,\n")
                .expect(200);
        admin.post(COURSE + "/invitations", "").expect(202);
        String invitation = mail.awaitLink("dee@example.edu", 1);
        ServerTestBase.await(
                () -> judge.query("select 1 from mail where due_at is not null").isEmpty());
        admin.put("/api/v1/people/eve", "{\"disabled\":true}").expect(200);
        admin.post(COURSE + "/assignments", ASSIGNMENT).expect(201);
        admin.post(HW + "/announcements", "{\"text\":\"Mind the corners.\"}").expect(201);

        Client cy = judge.signedIn("cy");
        cy.form(QUESTION, "message", "Which corners?").expect(303);
        admin.put(COURSE + "/members/flo", "{\"role\":\"assistant\"}").expect(200);
        judge.signedIn("flo").form(QUESTION, "message", "All four.").expect(303);
        ScriptedWorker worker = new ScriptedWorker(judge);
        String judged = send(cy, "slow");
        JsonNode job = worker.lease();
        worker.finish(job, "ACCEPTED", "TIME_LIMIT");
        String broken = send(cy, "broken");
        worker.report(worker.lease(), Map.of("judging", Map.of("compileError", "line 1", "groups", List.of())));
        send(cy, "waiting");

        Map<String, String> tokens = Map.of("admin", admin.token, "cy", cy.token, "worker", worker.client().token);
        List<String> questions = Stream.concat(
                        Stream.of("", "/programs/" + judged, "/programs/" + broken, "/announcements", "/scoreboard")
                                .flatMap(path -> Stream.of("admin " + HW + path, "cy " + HW + path)),
                        Stream.of("admin " + COURSE + "/members", "cy " + HW + "/standing"))
                .toList();
        return new StoredPrograms(Replies.of(judge, tokens, questions), job.at("/task/groups"), invitation);
    }

    private static String send(Client student, String source) {
        return student.upload(HW + "/programs", "mine.py", source).expect(202).at("/id");
    }

    /** The waiting program is judged on the same hidden grids, by a worker whose token can still do nothing else. */
    void assertCarriesOn(TestJudge judge) {
        replies.assertGivenBy(judge);
        ScriptedWorker worker =
                new ScriptedWorker(new Client(judge::address, replies.tokens().get("worker")));
        worker.client().get(HW).expect(403);
        JsonNode job = worker.lease();
        assertThat(job.at("/task/text").asText()).isEqualTo("waiting");
        assertThat(job.at("/task/groups")).isEqualTo(groups);
        worker.finish(job, "ACCEPTED", "ACCEPTED");
        assertThat(judge.admin.get(COURSE + "/gradebook.csv").text()).containsPattern("cy,.*,100");

        assertThat(judge.signedIn("cy").get(QUESTION).text()).contains("Which corners?", "All four.");
        Client visitor = new Client(judge::address, "");
        visitor.get(invitation).expect(200);
        assertThat(judge.query("select login from account where disabled")).containsExactly("eve");
    }
}
