package stones.web.account;

import java.time.Instant;

/** A sign-in or an API token, as its owner sees it. */
public record Credential(long id, String label, Instant createdAt) {
    /** A new credential. Its secret is known only at this moment. */
    public record Issued(long id, String secret) {}
}
