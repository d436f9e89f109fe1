package stones.web.account;

import static java.util.stream.Collectors.joining;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.testcases.Words;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;
import stones.web.db.Database;

/**
 * Makes accounts, and the one-time links through which people set their passwords. The issuer of a link is null on the
 * server's own command line.
 */
public record AccountService(
        Database database,
        SignInService signIns,
        Passwords passwords,
        LinkAuthority authority,
        AddressService addresses,
        Clock clock) {
    /** Says whether someone who is not an admin may, right now, hand out a link to an account. */
    @FunctionalInterface
    public interface LinkAuthority {
        boolean mayIssue(Handle db, long issuer, Account account);
    }

    List<Account> search(String text, WorkPermit permit) {
        return database.read(permit, db -> 8 * AccountStore.count(db), AccountStore::all).stream()
                .filter(account -> Logins.matchesSearch(text, account.login(), account.name()))
                .toList();
    }

    /** Returns the path of the new account's link. */
    public String add(NewAccount account, @Nullable Long issuer) {
        return database.write(
                AccountStore.ACCOUNTS_AND_MEMBERS,
                db -> issueLink(db, create(db, account).id(), issuer, null));
    }

    /** Ends the account's earlier links. */
    public String newLink(String login, @Nullable Long issuer) {
        return database.write(
                AccountStore.credentialsOf(login),
                db -> replaceLinks(db, AccountStore.get(db, login).id(), issuer, null));
    }

    public String replaceLinks(Handle db, long account, @Nullable Long issuer, @Nullable Long course) {
        CredentialStore.deleteLinks(db, account);
        return issueLink(db, account, issuer, course);
    }

    /** Leaves the earlier links alive. The caller has checked that the issuer may hand over the account. The course is the one through whose roster it is issued, if any. */
    public String issueLink(Handle db, long account, @Nullable Long issuer, @Nullable Long course) {

        Credential.Issued link = CredentialStore.issue(db, CredentialKind.LINK, account, "", issuer, clock.instant());
        if (course != null) {
            CredentialStore.setCourse(db, link.id(), course);
        }
        return "/activate/" + link.secret();
    }

    public boolean hasWorkingLink(Handle db, long account) {
        return CredentialStore.links(db, account, clock.instant()).stream().anyMatch(link -> works(db, link));
    }

    /** Says whom to ask, such as "an admin (ada, bo)". */
    public static String adminsInWords(Handle db) {
        return "an admin ("
                + Words.line(
                        AccountStore.admins(db).stream().map(Account::login).collect(joining(", ")), 200) + ")";
    }

    /** A link works only while it could still be issued: by the same person, or to the same address. */
    private boolean works(Handle db, CredentialStore.Link link) {
        return link.address().isEmpty()
                ? mayIssueLink(db, link.issuerId(), link.accountId())
                : addresses
                        .addressOf(db, AccountStore.get(db, link.accountId()))
                        .equals(Optional.of(link.address()));
    }

    private boolean mayIssueLink(Handle db, @Nullable Long issuer, long account) {
        return issuer == null
                || AccountStore.get(db, issuer).admin()
                || authority.mayIssue(db, issuer, AccountStore.get(db, account));
    }

    Account ownerOfLink(String secret) {
        return database.read(db -> AccountStore.get(db, workingLink(db, secret).accountId()));
    }

    /** Sets the password, revokes all the account's other credentials, and returns a new sign-in. A mailed link confirms its address. */
    String activate(String secret, String password, String address) {
        // A hash is slow, so the link is checked first too.
        Account owner = ownerOfLink(secret);
        String hash = passwords.hash(password);
        return database.write(AccountStore.credentialsOf(owner.login()), db -> {
            String mailedTo = workingLink(db, secret).address();
            String signIn = setPasswordAndSignIn(db, owner, hash, address);
            if (!mailedTo.isEmpty()) {
                addresses.setConfirmed(db, owner.id(), mailedTo);
            }
            return signIn;
        });
    }

    /** The path of a new link that creates the first admin, unless there is one already. It replaces earlier such links. */
    public Optional<String> newSetupLink() {
        if (database.read(AccountStore::hasActiveAdmin)) {
            return Optional.empty();
        }
        return database.write(AccountStore.ACCOUNTS_AND_MEMBERS, db -> {
            CredentialStore.deleteSetupLinks(db);
            Credential.Issued link = CredentialStore.issue(db, CredentialKind.SETUP, null, "", null, clock.instant());
            return Optional.of("/setup/" + link.secret());
        });
    }

    void requireSetupLink(String secret) {
        database.read(db -> setupLink(db, secret));
    }

    String createFirstAdmin(String secret, NewAccount admin, String password, String address) {
        requireSetupLink(secret);
        String hash = passwords.hash(password);
        return database.write(AccountStore.ACCOUNTS_AND_MEMBERS, db -> {
            setupLink(db, secret);
            CredentialStore.deleteSetupLinks(db);
            return setPasswordAndSignIn(db, create(db, admin), hash, address);
        });
    }

    private Account create(Handle db, NewAccount account) {
        String login = Logins.requireValid(account.login());
        if (AccountStore.find(db, login).isPresent()) {
            throw Refusal.conflict("There is already an account " + login + ".");
        }
        return AccountStore.insert(db, login, account.name(), account.admin(), clock.instant());
    }

    private String setPasswordAndSignIn(Handle db, Account account, String hash, String address) {
        AccountStore.setPasswordHash(db, account.id(), hash);
        CredentialStore.deleteAll(db, account.id());
        return signIns.startSignIn(db, account.id(), address);
    }

    private CredentialStore.Link workingLink(Handle db, String secret) {
        String gone = "This link has been used, has expired or is no longer valid. Ask for a new one.";
        return CredentialStore.findLink(db, CredentialKind.LINK, secret, clock.instant())
                .filter(link -> works(db, link))
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, gone));
    }

    private CredentialStore.Link setupLink(Handle db, String secret) {
        String gone =
                "This link has been used or replaced. Until there is an admin, each start of the server prints a new one.";
        return CredentialStore.findLink(db, CredentialKind.SETUP, secret, clock.instant())
                .filter(link -> !AccountStore.hasActiveAdmin(db))
                .orElseThrow(() -> new Refusal(Refusal.Kind.NOT_FOUND, gone));
    }
}
