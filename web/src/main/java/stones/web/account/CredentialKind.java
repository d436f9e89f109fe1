package stones.web.account;

import java.time.Duration;

/** The kinds of secret that stand for an account, and how long each lasts. */
enum CredentialKind {
    SIGN_IN(Duration.ofDays(14)),
    TOKEN(Duration.ofDays(365_000)),
    /** A one-time link that sets a password. */
    LINK(Duration.ofDays(14)),
    /** The one-time link that creates the first admin. It has no account yet. */
    SETUP(Duration.ofDays(14));

    final Duration lifetime;

    CredentialKind(Duration lifetime) {
        this.lifetime = lifetime;
    }
}
