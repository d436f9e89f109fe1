package stones.web.submission.program;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import stones.grader.language.Language;
import stones.grader.worker.JobQueue;
import stones.testcases.Json;
import stones.testcases.Limits;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.limits.BusyException;
import stones.web.http.Access;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** What workers call, and the admin's list of them. */
public record WorkerRoutes(QueueService queue) {
    private static final String LEASES = "/api/v1/workers/leases";

    /** A result may hold a failed grid for each group. */
    private static final int MAX_REPORT_BYTES = 4 * Limits.MIB;

    private record WorkersJson(List<QueueService.SeenWorker> workers, long waiting, long failed) {}

    public void register(Routes routes) {
        routes.get(
                "/api/v1/workers",
                Access.ADMIN,
                (request, admin) -> Reply.json(new WorkersJson(queue.workers(), queue.waiting(), queue.failed())));
        routes.post(LEASES, Access.ADMIN, this::lease).inScope(Caller.WORKER_SCOPE);
        routes.put(LEASES + "/{secret}", Access.ADMIN, this::renew).inScope(Caller.WORKER_SCOPE);
        routes.post(LEASES + "/{secret}", Access.ADMIN, this::finish)
                .inScope(Caller.WORKER_SCOPE)
                .takingUpTo(MAX_REPORT_BYTES)
                .urgent();
    }

    /** A newer worker may know languages that this server does not. */
    private Reply lease(Request request, Caller worker) {
        Fields fields = request.fields("name", "languages");
        List<Language> languages = fields.all("languages").stream()
                .flatMap(id -> Language.withExtension(id).stream())
                .toList();
        String name = fields.required("name", 100);
        if (languages.isEmpty()) {
            throw Refusal.invalid("The worker names no language that this judge knows.");
        }
        try {
            return queue.lease(new JobQueue.Offer(name, languages))
                    .map(Reply::json)
                    .orElseGet(Reply::noContent);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BusyException();
        }
    }

    private Reply renew(Request request, Caller worker) {
        queue.renew(request.path("secret"));
        return Reply.noContent();
    }

    private Reply finish(Request request, Caller worker) {
        queue.finish(request.path("secret"), report(request.body().json()));
        return Reply.noContent();
    }

    /** A result that cannot be read is a fault like any other, or its worker would send it for ever. */
    private static JobQueue.Report report(JsonNode body) {
        try {
            if (!body.hasNonNull("judging") || body.at("/judging/groups").isArray()) {
                return Json.MAPPER.convertValue(body, JobQueue.Report.class);
            }
        } catch (IllegalArgumentException e) {
            // The fault below says so.
        }
        return new JobQueue.Report(
                null, "The worker's result cannot be read. It may run another release than the server.");
    }
}
