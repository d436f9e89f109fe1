package stones.web.account;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.db.Database;

/**
 * Knows the one address to which an account's links may be mailed. A confirmed address is stored as a credential, so whatever
 * takes an account from its present holder also removes their address.
 */
public record AddressService(Database database, Rosters rosters, Clock clock) {
    /** Finds the address that the rosters give for an account, if whoever wrote it gains nothing by holding the account. */
    @FunctionalInterface
    public interface Rosters {
        Optional<String> safeAddress(Handle db, Account account);
    }

    public Optional<String> addressOf(Handle db, Account account) {
        return confirmed(db, account.id()).map(Credential::label).or(() -> rosters.safeAddress(db, account));
    }

    /** Its label is the address. */
    public Optional<Credential> confirmed(Caller caller) {
        return database.read(db -> confirmed(db, caller.id()));
    }

    private Optional<Credential> confirmed(Handle db, long account) {
        return CredentialStore.list(db, account, CredentialKind.ADDRESS, clock.instant()).stream()
                .findFirst();
    }

    /** The link sets the password, and works only while this is the account's address. Dropping them from the course ends it. */
    public Credential.Issued issueLink(
            Handle db, long account, String address, @Nullable Long course, Duration lifetime) {
        Credential.Issued link = issue(db, CredentialKind.LINK, account, address, lifetime);
        if (course != null) {
            CredentialStore.setCourse(db, link.id(), course);
        }
        return link;
    }

    public Credential.Issued issueConfirmation(Handle db, long account, String address, Duration lifetime) {
        return issue(db, CredentialKind.ADDRESS_LINK, account, address, lifetime);
    }

    private Credential.Issued issue(Handle db, CredentialKind kind, long account, String address, Duration lifetime) {
        Credential.Issued link = CredentialStore.issue(db, kind, account, address, null, clock.instant());
        CredentialStore.narrow(db, link.id(), "", clock.instant().plus(lifetime));
        return link;
    }

    public void revoke(Handle db, long account, Credential.Issued link) {
        CredentialStore.delete(db, account, link.id());
    }

    public String addressToConfirm(Caller caller, String secret) {
        return database.read(db -> addressToConfirm(db, caller, secret));
    }

    /** The link needs a sign-in to its own account, so a mistyped address gives a stranger nothing. */
    private String addressToConfirm(Handle db, Caller caller, String secret) {
        String gone =
                "This link has been used, has expired or is for another account. Ask for a new one under Account.";
        return CredentialStore.findLink(db, CredentialKind.ADDRESS_LINK, secret, clock.instant())
                .filter(link -> link.accountId() == caller.id())
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, gone))
                .address();
    }

    public void confirm(Caller caller, String secret) {
        database.update(
                AccountStore.credentialsOf(caller.login()),
                db -> setConfirmed(db, caller.id(), addressToConfirm(db, caller, secret)));
    }

    void setConfirmed(Handle db, long account, String address) {
        CredentialStore.deleteAddresses(db, account);
        CredentialStore.issue(db, CredentialKind.ADDRESS, account, address, null, clock.instant());
    }
}
