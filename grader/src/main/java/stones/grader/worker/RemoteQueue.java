package stones.grader.worker;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import stones.grader.submit.JudgeClient;
import stones.testcases.Json;
import stones.testcases.report.Report;

/** The queue of a server elsewhere. */
public final class RemoteQueue implements JobQueue {
    private static final String LEASES = "/workers/leases";

    private final JudgeClient judge;

    public RemoteQueue(String url, String token) {
        judge = new JudgeClient(
                url.replaceFirst("(/api/v1)?/*$", ""),
                token,
                "Make one with: stones user token ADMIN --scope worker",
                Duration.ofSeconds(30));
    }

    @Override
    public Optional<Job> lease(Offer worker) throws InterruptedException {
        JsonNode reply = judge.sendJson("POST", LEASES, worker);
        return reply.has("lease") ? Optional.of(Json.MAPPER.convertValue(reply, Job.class)) : Optional.empty();
    }

    @Override
    public void renew(String lease) throws InterruptedException {
        judge.sendJson("PUT", LEASES + "/" + lease, Map.of());
    }

    @Override
    public void finish(String lease, Report report) throws InterruptedException {
        judge.sendJson("POST", LEASES + "/" + lease, report);
    }
}
