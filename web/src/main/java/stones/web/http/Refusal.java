package stones.web.http;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.eclipse.jetty.http.HttpStatus;
import stones.testcases.BadInputException;
import stones.testcases.Json;
import stones.testcases.LimitException;
import stones.web.load.BusyException;
import stones.web.store.OutageException;

/** A request that will not be served, and why, in words for the person who sent it. */
public final class Refusal extends RuntimeException {
    static final String TYPE = "application/problem+json";
    static final int RETRY_SECONDS = 10;

    private final int status;
    private final String detail;
    private final Map<String, Object> fields = new LinkedHashMap<>();
    private long retryAfterSeconds;

    public Refusal(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
        this.detail = detail;
    }

    public static Refusal forbidden(String detail) {
        return new Refusal(403, detail);
    }

    /** Also for what exists but is not the caller's to know of. */
    public static Refusal notFound(String what) {
        return new Refusal(404, "There is no " + what + ".");
    }

    public static Refusal conflict(String detail) {
        return new Refusal(409, detail);
    }

    public static Refusal invalid(String detail) {
        return new Refusal(422, detail);
    }

    public static Refusal later(int status, String detail, long seconds) {
        Refusal refusal = new Refusal(status, detail);
        refusal.retryAfterSeconds = Math.max(1, seconds);
        return refusal;
    }

    /** The refusal that an exception stands for, unless it is a fault of ours. */
    public static Optional<Refusal> of(Throwable e) {
        if (e instanceof Refusal refusal) {
            return Optional.of(refusal);
        }
        if (e instanceof BusyException || e instanceof OutOfMemoryError) {
            return Optional.of(later(
                    503,
                    "The judge has no room for this just now. No attempt was used. Please try again in a moment.",
                    RETRY_SECONDS));
        }
        if (e instanceof OutageException) {
            return Optional.of(later(
                    503,
                    "The judge cannot use its database just now. No attempt was used. Please try again in a moment.",
                    RETRY_SECONDS));
        }
        if (e instanceof LimitException limit) {
            return Optional.of(new Refusal(413, limit.getMessage()));
        }
        return e instanceof BadInputException bad ? Optional.of(invalid(bad.getMessage())) : Optional.empty();
    }

    /** Adds a record's fields to the problem document. */
    public Refusal with(Object extension) {
        Json.MAPPER.valueToTree(extension).properties().forEach(field -> fields.put(field.getKey(), field.getValue()));
        return this;
    }

    public int status() {
        return status;
    }

    public String detail() {
        return detail;
    }

    public String title() {
        return switch (status) {
            case 404 -> "Not found";
            case 413 -> "Too large";
            case 422 -> "That cannot be used";
            case 500 -> "A fault in the judge";
            default -> HttpStatus.getMessage(status);
        };
    }

    /** An RFC 9457 problem document. */
    Map<String, Object> problem() {
        Map<String, Object> body = new LinkedHashMap<>();
        body.put("type", "about:blank");
        body.put("title", title());
        body.put("status", status);
        body.put("detail", detail);
        body.putAll(fields);
        return body;
    }

    Reply document() {
        Reply reply = applyTo(Reply.json(TYPE, problem()));
        return status == 401 ? reply.header("WWW-Authenticate", "Bearer") : reply;
    }

    Reply applyTo(Reply reply) {
        return retryAfterSeconds > 0
                ? reply.status(status).header("Retry-After", String.valueOf(retryAfterSeconds))
                : reply.status(status);
    }
}
