package stones.web.http.server;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import gg.jte.generated.precompiled.JteErrorGenerated;
import java.util.Map;
import java.util.Set;
import org.eclipse.jetty.http.HttpStatus;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.BadInputException;
import stones.testcases.Json;
import stones.testcases.LimitException;
import stones.web.common.OutageException;
import stones.web.common.Refusal;
import stones.web.common.WriteConflictException;
import stones.web.common.limits.BusyException;
import stones.web.common.remote.RemoteException;
import stones.web.http.Reply;

/** A failure as the client is told it. This is the one place that gives an exception its status. */
public record ErrorReply(int status, String detail, Object moreFields, long retryAfterSeconds) {
    static final String CONTENT_TYPE = "application/problem+json";

    private static final Logger LOG = LoggerFactory.getLogger(ErrorReply.class);

    static ErrorReply of(int status, String detail) {
        return new ErrorReply(status, detail, Map.of(), status == 503 ? BusyException.RETRY_SECONDS : 0);
    }

    /** Also logs what is the judge's own failure. */
    static ErrorReply of(Throwable e) {
        if (e instanceof Refusal refusal) {
            return new ErrorReply(
                    statusOf(refusal), refusal.getMessage(), refusal.details(), refusal.retryAfterSeconds());
        }
        if (e instanceof LimitException limit) {
            return of(413, limit.getMessage());
        }
        if (e instanceof BadInputException bad) {
            return of(422, bad.getMessage());
        }
        if (e instanceof RemoteException remote) {
            return of(502, remote.getMessage());
        }
        if (e instanceof WriteConflictException) {
            LOG.warn("A request was refused: {}", e.getMessage());
            return of(
                    409, "Something that this needs was deleted or changed in the same moment, so nothing was stored.");
        }
        if (e instanceof BusyException) {
            return of(503, BusyException.MESSAGE);
        }
        if (e instanceof OutOfMemoryError) {
            LOG.error("A request was refused: {}", e.toString());
            return of(503, BusyException.MESSAGE);
        }
        if (e instanceof OutageException) {
            LOG.error("A request was refused: {}", e.getMessage());
            String advice = "No attempt was used. Please try again in a moment.";
            return of(503, "The judge cannot use its database just now. " + advice);
        }
        LOG.error("A request failed", e);
        String advice = "If it happens again, tell the admin of request " + RequestFilter.currentRequestId() + ".";
        return of(500, "The judge failed at this, through no fault of yours. No attempt was used. " + advice);
    }

    private static int statusOf(Refusal refusal) {
        return switch (refusal.kind()) {
            case MALFORMED -> 400;
            case NOT_SIGNED_IN -> 401;
            case FORBIDDEN -> 403;
            case NOT_FOUND -> 404;
            case CONFLICT -> 409;
            case TOO_LARGE -> 413;
            case INVALID -> 422;
            case TOO_MANY_REQUESTS -> 429;
        };
    }

    public boolean isEarly() {
        return status == 403 && retryAfterSeconds > 0;
    }

    public String title() {
        return switch (status) {
            case 403 -> isEarly() ? "Please wait" : HttpStatus.getMessage(status);
            case 404 -> "Not found";
            case 413 -> "Too large";
            case 422 -> "That cannot be used";
            case 500 -> "A fault in the judge";
            case 502 -> "Another server failed";
            default -> HttpStatus.getMessage(status);
        };
    }

    /** Whether the same form may succeed once it is corrected, or sent again later. */
    boolean allowsAnotherTry() {
        return Set.of(404, 409, 413, 422, 429, 502, 503).contains(status);
    }

    /** An RFC 9457 problem document. */
    JsonNode document() {
        ObjectNode document = Json.MAPPER.createObjectNode().put("type", "about:blank");
        document.put("title", title()).put("status", status).put("detail", detail);
        return document.setAll(Json.MAPPER.<ObjectNode>valueToTree(moreFields));
    }

    Reply asJson() {
        Reply reply = applyTo(Reply.json(document()).header("Content-Type", CONTENT_TYPE));
        return status == 401 ? reply.header("WWW-Authenticate", "Bearer") : reply;
    }

    Reply forRequest(IncomingRequest request) {
        return request.wantsJson() ? asJson() : applyTo(Reply.page(JteErrorGenerated::render, this));
    }

    Reply applyTo(Reply reply) {
        reply.status(status);
        if (isEarly()) {
            reply.header("Refresh", String.valueOf(retryAfterSeconds));
        }
        return retryAfterSeconds > 0 ? reply.header("Retry-After", String.valueOf(retryAfterSeconds)) : reply;
    }
}
