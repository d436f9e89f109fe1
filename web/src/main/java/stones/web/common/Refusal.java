package stones.web.common;

import java.util.Map;

/** A request that will not be served. The message is for the person who sent it, and {@code http} picks the status. */
public final class Refusal extends RuntimeException {
    public enum Kind {
        MALFORMED,
        NOT_SIGNED_IN,
        FORBIDDEN,
        NOT_FOUND,
        CONFLICT,
        TOO_LARGE,
        INVALID,
        TOO_MANY_REQUESTS
    }

    private final Kind kind;
    private Object details = Map.of();
    private long retryAfterSeconds;

    public Refusal(Kind kind, String message) {
        super(message, null, false, false);
        this.kind = kind;
    }

    public static Refusal malformed(String message) {
        return new Refusal(Kind.MALFORMED, message);
    }

    public static Refusal forbidden(String message) {
        return new Refusal(Kind.FORBIDDEN, message);
    }

    /** For a page that the caller will be let into later, and that asks again by itself. */
    public static Refusal early(String message) {
        Refusal refusal = forbidden(message);
        refusal.retryAfterSeconds = 5;
        return refusal;
    }

    /** This is also the answer for what exists, but is not the caller's to know of. */
    public static Refusal notFound(String what) {
        return new Refusal(Kind.NOT_FOUND, "There is no " + what + ".");
    }

    public static Refusal conflict(String message) {
        return new Refusal(Kind.CONFLICT, message);
    }

    public static Refusal tooLarge(String message) {
        return new Refusal(Kind.TOO_LARGE, message);
    }

    public static Refusal invalid(String message) {
        return new Refusal(Kind.INVALID, message);
    }

    public static Refusal tooManyRequests(String message, long retryAfterSeconds) {
        Refusal refusal = new Refusal(Kind.TOO_MANY_REQUESTS, message);
        refusal.retryAfterSeconds = Math.max(1, retryAfterSeconds);
        return refusal;
    }

    /** Adds a record whose fields the API's reply will also have. */
    public Refusal withDetails(Object fields) {
        details = fields;
        return this;
    }

    public Kind kind() {
        return kind;
    }

    public Object details() {
        return details;
    }

    /** 0 if waiting would not help. */
    public long retryAfterSeconds() {
        return retryAfterSeconds;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
