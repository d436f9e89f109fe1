package stones.web.testing;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import stones.testcases.Json;

/** Speaks a worker's side of the protocol, and reports the verdicts that the test gives it. */
public record ScriptedWorker(Client client) {
    private static final String LEASES = "/api/v1/workers/leases";

    public ScriptedWorker(TestJudge judge) {
        this(judge.scoped("worker"));
    }

    /** There must be a job, or soon be one. */
    public JsonNode lease() {
        return client.post(LEASES, "{\"name\":\"scripted\",\"languages\":[\"py\"]}")
                .expect(200)
                .json();
    }

    /** The verdicts are those of the job's groups, in their order. */
    public void finish(JsonNode job, String... verdicts) {
        List<Map<String, Object>> groups = IntStream.range(0, verdicts.length)
                .mapToObj(i -> Map.<String, Object>of(
                        "name",
                        job.at("/task/groups/" + i + "/name").asText(),
                        "verdict",
                        verdicts[i],
                        "cpuMillis",
                        10))
                .toList();
        report(job, Map.of("judging", Map.of("groups", groups)));
    }

    /** Passes so many of the usual three groups of the next job, and returns the job's source. */
    public String pass(int groups) {
        JsonNode job = lease();
        finish(
                job,
                IntStream.range(0, 3)
                        .mapToObj(i -> i < groups ? "ACCEPTED" : "TIME_LIMIT")
                        .toArray(String[]::new));
        return job.at("/task/text").asText();
    }

    public void report(JsonNode job, Object report) {
        client.post(LEASES + "/" + job.get("lease").asText(), Json.text(report)).expect(204);
    }

    public void renew(JsonNode job) {
        client.put(LEASES + "/" + job.get("lease").asText(), "{}").expect(204);
    }
}
