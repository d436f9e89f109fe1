package stones.web.account;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/**
 * A sign-in or an API token, as its owner sees it.
 *
 * @param scope empty if it has all the account's rights
 * @param expiresAt null if it lasts until it is revoked
 */
public record Credential(
        long id,
        String label,
        Instant createdAt,
        String scope,
        @Nullable Instant expiresAt) {
    /** The longest life that a token with an expiry can be given. */
    public static final int MAX_DAYS = 36_500;

    /** A new credential. Its secret is known only at this moment. */
    public record Issued(long id, String secret) {}
}
