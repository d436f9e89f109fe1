package stones.web.submission.program;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.Engine;
import stones.web.testing.OnBothEngines;
import stones.web.testing.ScriptedWorker;
import stones.web.testing.TestJudge;

@OnBothEngines
class QueueTest extends ProgramTestBase {
    private ScriptedWorker worker;

    @BeforeEach
    void hireAWorker() {
        worker = new ScriptedWorker(judge);
    }

    @Test
    void everyonesFirstGoesBeforeAnyonesSecondAndATestGoesLast() {
        assignPrograms("");
        send(ada, "a1");
        JsonNode running = worker.lease();
        judge.signedIn("teacher").upload(PAGE + "/trial", "own.py", "test").expect(303);
        send(ada, "a2");
        String third = send(ada, "a3");
        assertThat(ada.upload(HW + "/programs", "mine.py", "a4").expect(409).at("/detail"))
                .contains("3 programs waiting");
        assertThat(program(ada, third).at("/place")).isEqualTo("2");

        send(bo, "b1");
        send(bo, "b2");
        assertThat(program(ada, third).at("/place")).isEqualTo("4");
        worker.finish(running, "ACCEPTED", "CRASHED", "CRASHED");
        assertThat(Stream.generate(() -> worker.pass(1)).limit(4)).containsExactly("b1", "a2", "b2", "a3");
        assertThat(worker.lease().at("/task/groups")).isEmpty();
    }

    @Test
    void aJobWhoseLeaseRunsOutGoesToAnotherWorkerAndCountsOnce() {
        assignPrograms("");
        String id = send(ada, "mine");
        JsonNode first = worker.lease();
        pass(Duration.ofSeconds(20));
        worker.renew(first);
        pass(Duration.ofSeconds(20));
        assertThat(program(ada, id).at("/status")).isEqualTo("running");

        pass(Duration.ofSeconds(11));
        assertThat(program(ada, id).at("/status")).isEqualTo("waiting");
        JsonNode second = worker.lease();
        worker.finish(first, "ACCEPTED", "ACCEPTED", "ACCEPTED");
        assertThat(program(ada, id).at("/status")).isEqualTo("running");
        worker.finish(second, "ACCEPTED", "TIME_LIMIT", "TIME_LIMIT");
        worker.finish(second, "CRASHED", "CRASHED", "CRASHED");
        assertThat(grades()).containsExactly("40", "");
        assertThat(attemptsLeft(ada)).isEqualTo("19");
    }

    @Test
    void workersNeverShareAJobAlsoAcrossServers() throws Exception {
        assignPrograms("");
        Stream.of("a1", "a2", "a3").forEach(source -> send(ada, source));
        Stream.of("b1", "b2", "b3").forEach(source -> send(bo, source));
        try (TestJudge second = engine == Engine.SQLITE ? null : new TestJudge(judge.database)) {
            ScriptedWorker other = second == null ? worker : new ScriptedWorker(second);
            List<JsonNode> jobs = together(6, i -> (i % 2 == 0 ? worker : other).lease());
            assertThat(jobs)
                    .extracting(job -> job.at("/task/text").asText())
                    .containsExactlyInAnyOrder("a1", "a2", "a3", "b1", "b2", "b3");
            jobs.forEach(job -> other.finish(job, "ACCEPTED", "ACCEPTED", "ACCEPTED"));
        }
        assertThat(grades()).containsExactly("100", "100");
    }

    @Test
    void aFaultIsRetriedAndThenShownToStaffAndCostsNothing() {
        assignPrograms(DUE);
        String id = send(ada, "mine");
        worker.report(worker.lease(), Map.of());
        for (Object report : List.of(
                Map.of("judging", Map.of("groups", List.of())), Map.of("judging", 7), Map.of("fault", "disk full"))) {
            assertThat(program(ada, id).at("/status")).isEqualTo("waiting");
            worker.report(worker.lease(), report);
            pass(Duration.ofSeconds(11));
        }
        assertThat(program(ada, id).text()).contains("\"failed\"").doesNotContain("disk full");
        assertThat(attemptsLeft(ada)).isEqualTo("20");
        assertThat(grades()).containsExactly("", "");

        setClock("2026-10-09T12:00:00Z");
        Client staff = judge.signedIn("teacher");
        assertThat(staff.get("/courses").text()).contains("A fault has kept programs in Homework");
        assertThat(staff.get(PAGE).text()).contains("disk full");
        staff.form(PAGE + "/retry").expect(303);
        worker.pass(3);
        assertThat(grades()).containsExactly("100", "");
    }

    @Test
    void withNoWorkerProgramsWaitAndEveryoneIsTold() {
        assignPrograms("");
        String id = send(ada, "mine");
        ada = judge.signedIn("ada");
        assertThat(program(ada, id).at("/noWorker")).isEqualTo("true");
        assertThat(ada.get(PAGE + "/programs/" + id).text()).contains("No worker is judging");
        assertThat(ada.upload(PAGE + "/trial", "mine.py", "pass").expect(409).text())
                .contains("No worker is judging Python");
        assertThat(judge.signedIn("teacher").get(PAGE).text()).contains("No worker is running, so 1 program waits");
        assertThat(judge.scoped("metrics").get("/metrics").text())
                .contains("stones_programs_waiting 1.0", "stones_workers 0.0");

        worker.pass(3);
        assertThat(admin.get("/api/v1/workers").text())
                .contains("\"name\":\"scripted\",\"languages\":[\"py\"]", "\"waiting\":0");
        assertThat(admin.get("/metrics").text()).contains("stones_programs_waiting 0.0", "stones_workers 1.0");
    }

    @Test
    void theReleaseWaitsForTheQueue() {
        assignPrograms(DUE + "'feedback':'receipt',");
        String id = send(ada, "mine");
        worker.pass(1);
        assertThat(program(ada, id).json().fieldNames()).toIterable().doesNotContain("score", "groups");
        bo.upload(HW + "/programs", "mine.go", "package main").expect(202);
        send(ada, "better");

        setClock("2026-10-06T12:00:00Z");
        assertThat(teacher.get(HW + "/statistics").at("/released")).isEqualTo("false");
        worker.pass(2);
        assertThat(ada.get(HW + "/standing").json().has("points")).isFalse();
        assertThat(judge.signedIn("teacher").get(PAGE).text()).contains("Programs wait in Go", "still in the queue");

        change("", "{'program':{'languages':['py']}}");
        assertThat(ada.get(HW + "/standing").at("/points")).isEqualTo("70");
        assertThat(program(ada, id).at("/score")).isEqualTo("40");
    }

    @Test
    void aScopedTokenCanDoNothingElse() {
        for (String route : judge.routes()) {
            String[] parts = route.split(" ");
            if ((parts[1].startsWith("/api/") || parts[1].equals("/metrics")) && !parts[1].contains("/leases")) {
                worker.client()
                        .send(parts[0], parts[1].replaceAll("\\{\\w+}", "algo"), "")
                        .expect(403);
            }
        }
        judge.scoped("metrics").post("/api/v1/workers/leases", "{}").expect(403);
    }

    @Test
    void whatIsNoProgramIsRefusedAtNoAttempt() {
        assignPrograms("'program':{'languages':['py','java']},");
        Map<String, String> causes = Map.of(
                "mine.rb",
                "unknown file extension",
                "mine.go",
                "Go is not taken here",
                "empty.py",
                "is empty",
                "zip.py",
                "a zip",
                "photo.py",
                "not a text file");
        Map<String, String> contents = Map.of("empty.py", " \n", "zip.py", "PK\3\4", "photo.py", "\1\2\3 \4 words");
        causes.forEach((name, cause) -> assertThat(
                        ada.upload(HW + "/programs", name, contents.getOrDefault(name, "pass"))
                                .expect(422)
                                .at("/detail"))
                .contains(cause));
        ada.upload(HW + "/programs", "long.py", "#".repeat(256 * 1024 + 1)).expect(413);
        assertThat(ada.post(HW + "/programs", "pass").expect(422).at("/detail")).contains("multipart");
        assertThat(submit(ada, "program", "0").expect(409).at("/detail")).contains("takes programs");
        assertThat(attemptsLeft(ada)).isEqualTo("20");
        send(ada, "#".repeat(256 * 1024));
    }

    @Test
    void aKeyStoresAProgramOnce() {
        assignPrograms("");
        Function<String, Client.Response> withKey = source -> ada.post(
                HW + "/programs",
                "--e\r\nContent-Disposition: form-data; name=\"file\"; filename=\"a.py\"\r\n\r\n" + source
                        + "\r\n--e--\r\n",
                "Content-Type",
                "multipart/form-data; boundary=e",
                "Idempotency-Key",
                "k");
        assertThat(withKey.apply("one").expect(202).at("/id"))
                .isEqualTo(withKey.apply("one").expect(202).at("/id"));
        withKey.apply("two").expect(422);
        assertThat(attemptsLeft(ada)).isEqualTo("19");
    }
}
