package stones.web.account;

import java.time.Duration;

/** The kinds of secret that stand for an account, and how long each lasts. */
enum CredentialKind {
    SIGN_IN(Duration.ofDays(14)),
    TOKEN(Duration.ofDays(365_000)),
    /** A one-time link that sets a password. Its label is the address to which it was mailed, or empty. */
    LINK(Duration.ofDays(14)),
    /** A one-time link that confirms the address in its label. */
    ADDRESS_LINK(Duration.ofDays(1)),
    /** Its label is the account's confirmed address. Nobody is told its secret. */
    ADDRESS(Duration.ofDays(365_000)),
    /** The one-time link that creates the first admin. It has no account yet. */
    SETUP(Duration.ofDays(14));

    final Duration lifetime;

    CredentialKind(Duration lifetime) {
        this.lifetime = lifetime;
    }
}
