package stones.web.oidc;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.time.Clock;
import java.util.Optional;
import stones.testcases.Words;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.account.Logins;
import stones.web.account.SignInService;
import stones.web.account.TicketStore;
import stones.web.common.Refusal;
import stones.web.db.Database;

/** Signs in the person whom the campus names. An identity is the issuer and its subject, and never an e-mail address. */
public record OidcService(Database database, OidcProvider provider, SignInService signIns, Clock clock) {
    /** An account is new if this sign-in made it. */
    record SignedIn(String secret, boolean isNewAccount) {}

    SignedIn signIn(OidcAttempt attempt, String code, URI callback, String address) {
        JsonNode claims = provider.claims(attempt, code, callback);
        String issuer = provider.settings().issuer().toString();
        String subject = claims.path("sub").asText();
        return database.write(AccountStore.ACCOUNTS_AND_MEMBERS, db -> {
            if (!TicketStore.useNonce(db, attempt.nonce(), clock.instant())) {
                throw refusal("This sign-in has been used already.");
            }
            Optional<Long> known = OidcIdentityStore.findAccount(db, issuer, subject);
            if (known.isPresent()) {
                return new SignedIn(signIns.startSignIn(db, known.get(), address), false);
            }
            Optional<String> login = campusLogin(claims);
            Optional<Account> named = login.flatMap(text -> AccountStore.find(db, text));
            // An admin links their account by signing in to it. So must someone whose login once was another person's.
            Optional<Account> matched = named.filter(
                    account -> !account.admin() && !OidcIdentityStore.hasIdentity(db, issuer, account.id()));
            Account account = matched.orElseGet(() -> AccountStore.insert(
                    db,
                    login.filter(free -> named.isEmpty())
                            .orElseGet(() -> AccountStore.freeLogin(db, "campus", issuer + " " + subject)),
                    Words.line(claims.path("name").asText(""), 200),
                    false,
                    clock.instant()));
            OidcIdentityStore.add(db, issuer, subject, account.id());
            return new SignedIn(signIns.startSignIn(db, account.id(), address), matched.isEmpty());
        });
    }

    /** Empty unless the operator has named the claim. */
    private Optional<String> campusLogin(JsonNode claims) {
        return provider.settings().loginClaim().map(claim -> {
            if (claims.path(claim).asText("").isBlank()) {
                throw refusal("The campus did not send the claim " + claim + ", which should hold your login.");
            }
            if (claim.equals("email") && !claims.path("email_verified").asBoolean(true)) {
                throw refusal("The campus has not verified your e-mail address.");
            }
            return Logins.requireValid(claims.path(claim).asText());
        });
    }

    static Refusal refusal(String cause) {
        return Refusal.forbidden(cause + " Please sign in again. If this keeps happening, tell the judge's admin.");
    }
}
