package stones.web.account;

import java.time.Clock;
import java.time.Duration;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import stones.testcases.Words;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.db.Database;

/** Finds who holds a sign-in or a token, and lets people make and revoke their own. */
public record CredentialService(Database database, Clock clock) {
    public Optional<Caller> bySignIn(String secret) {
        return database.read(db -> CredentialStore.findCaller(db, CredentialKind.SIGN_IN, secret, clock.instant()));
    }

    public Optional<Caller> byToken(String secret) {
        return database.read(db -> CredentialStore.findCaller(db, CredentialKind.TOKEN, secret, clock.instant()));
    }

    public Credential.Issued newToken(String login, String label) {
        return newToken(login, label, "", Optional.empty());
    }

    /** The scope may be empty. */
    public Credential.Issued newToken(String login, String label, String scope, Optional<Duration> lifetime) {
        if (!List.of("", Caller.WORKER_SCOPE, Caller.METRICS_SCOPE).contains(scope)) {
            throw Refusal.invalid("A scope is worker or metrics, not " + Words.quote(scope) + ".");
        }
        return database.write(AccountStore.credentialsOf(login), db -> {
            long account = AccountStore.get(db, login).id();
            if (!scope.isEmpty() && !AccountStore.get(db, account).admin()) {
                throw Refusal.forbidden(
                        "A token with a scope needs an admin's account, and " + login + " is no admin.");
            }
            if (CredentialStore.list(db, account, CredentialKind.TOKEN, clock.instant())
                            .size()
                    >= CredentialStore.MAX_OF_A_KIND) {
                throw Refusal.conflict("An account may have up to " + CredentialStore.MAX_OF_A_KIND
                        + " tokens. Revoke one on the Account page first.");
            }
            Credential.Issued token =
                    CredentialStore.issue(db, CredentialKind.TOKEN, account, label, null, clock.instant());
            CredentialStore.narrow(
                    db, token.id(), scope, clock.instant().plus(lifetime.orElse(CredentialKind.TOKEN.lifetime)));
            return token;
        });
    }

    /** A sign-in that has fewer rights than its account makes no token, and a token makes none that outlasts it. */
    Credential.Issued newToken(Caller caller, String label, String scope, Optional<Duration> lifetime) {
        if (!caller.admin()
                && database.read(db -> AccountStore.get(db, caller.id())).admin()) {
            throw Refusal.forbidden(
                    "You came from an LMS, which gives no admin's rights. Sign in with your password to make a token.");
        }
        Optional<Duration> left = list(caller, CredentialKind.TOKEN).stream()
                .filter(token -> token.id() == caller.credentialId())
                .flatMap(token -> Stream.ofNullable(token.expiresAt()))
                .map(expiry -> Duration.between(clock.instant(), expiry))
                .findFirst();
        return newToken(
                caller.login(),
                label,
                scope,
                Stream.concat(lifetime.stream(), left.stream()).min(Comparator.naturalOrder()));
    }

    public void deleteExpiredTickets() {
        if (database.read(db -> TicketStore.hasExpired(db, clock.instant()))) {
            database.update(TicketStore.SCOPE, db -> TicketStore.deleteExpired(db, clock.instant()));
        }
    }

    List<Credential> list(Caller caller, CredentialKind kind) {
        return database.read(db -> CredentialStore.list(db, caller.id(), kind, clock.instant()));
    }

    /**
     * Ends the sign-ins that a browser holds, and a link that it has begun. A page cannot see the cookies of an LMS's frame, so
     * all that launches have begun for these accounts end too.
     */
    void signOut(Caller caller, List<String> signInSecrets, Optional<String> linkingSecret) {
        database.update(AccountStore.credentialsOf(caller.login()), db -> {
            for (String secret : signInSecrets) {
                CredentialStore.findCaller(db, CredentialKind.SIGN_IN, secret, clock.instant())
                        .ifPresent(holder -> {
                            CredentialStore.delete(db, holder.id(), holder.credentialId());
                            CredentialStore.deleteLaunchSignIns(db, holder.id());
                        });
            }
            linkingSecret
                    .flatMap(secret -> TicketStore.take(db, TicketKind.ACCOUNT_TO_LINK, secret, clock.instant()))
                    .ifPresent(ticket -> CredentialStore.deleteLaunchSignIns(db, ticket.accountId()));
        });
    }

    void revoke(Caller caller, long id) {
        if (!database.write(
                AccountStore.credentialsOf(caller.login()), db -> CredentialStore.delete(db, caller.id(), id))) {
            throw Refusal.notFound("such token or sign-in of yours");
        }
    }
}
