package stones.web.oidc;

import java.net.URI;
import java.util.Optional;

/**
 * The campus's provider.
 *
 * @param clientSecret empty for a public client
 * @param loginClaim the claim that holds the campus login, which rosters name
 */
public record OidcSettings(URI issuer, String clientId, Optional<String> clientSecret, Optional<String> loginClaim) {
    /** Leaves out the secret. */
    @Override
    public String toString() {
        return clientId + " at " + issuer;
    }
}
