package stones.web.roster.people;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.testcases.Names;
import stones.testcases.Words;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.account.CredentialStore;
import stones.web.account.Logins;
import stones.web.assignment.change.ChangeService;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseStore;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.db.LockScope;

/** Changes, disables and deletes accounts. A dry run makes the same change and undoes it, to learn its warnings. */
public record PersonService(Database database, ChangeService changes, Clock clock) {
    private static final Logger LOG = LoggerFactory.getLogger(PersonService.class);

    /** What a request leaves out stays as it is. */
    record Change(Optional<String> login, Optional<String> name, Optional<Boolean> admin, Optional<Boolean> disabled) {}

    record Changed(String login, String name, boolean admin, boolean disabled, List<String> warnings) {}

    record Deleted(long courses, long submissions, long suites, List<String> warnings) {}

    Account get(String login) {
        return database.read(db -> AccountStore.get(db, login));
    }

    Changed change(Caller admin, String login, Change change, boolean dryRun) {
        Function<Handle, Changed> transaction = db -> {
            Account old = AccountStore.get(db, login);
            String newLogin = change.login.map(Logins::requireValid).orElse(old.login());
            Account changed = new Account(
                    old.id(),
                    newLogin,
                    change.name.orElse(old.name()),
                    change.admin.orElse(old.admin()),
                    old.active(),
                    change.disabled.orElse(old.disabled()));
            List<String> warnings = new ArrayList<>();
            if (!newLogin.equals(old.login())) {
                if (AccountStore.find(db, newLogin).isPresent()) {
                    throw Refusal.conflict("There is already an account " + newLogin + ".");
                }
                warnings.add(
                        "They will sign in as " + newLogin + ", and keep all their work. A roster that still lists "
                                + old.login() + " would add a second account.");
            }
            if (changed.admin() && !old.admin()) {
                warnings.add(newLogin + " will see and can change every course, suite and account.");
            } else if (old.admin() && !changed.admin()) {
                warnings.add(newLogin + " will no longer be an admin, and keeps only their roles in courses.");
                warnings.addAll(losingAnAdmin(db, old));
                long links = PersonStore.holdings(db, old, clock.instant()).issuedLinks();
                if (links > 0) {
                    warnings.add("Of the " + Words.count(links, "one-time link")
                            + " that they issued, those for people outside their own courses stop working.");
                }
            }
            if (changed.disabled() != old.disabled()) {
                warnings.addAll(changed.disabled() ? disable(db, admin, old) : List.of());
                String summary =
                        (changed.disabled() ? "Disabled" : "Enabled") + " the account of " + AuditStore.LOGIN + ".";
                CourseStore.ofAccount(db, old.id())
                        .forEach(course ->
                                AuditStore.addNaming(db, course, admin.id(), clock.instant(), old.id(), summary));
            }
            PersonStore.save(db, old, changed);
            return new Changed(changed.login(), changed.name(), changed.admin(), changed.disabled(), warnings);
        };
        return database.writeOrDryRun(LockScope.EVERYTHING, dryRun, transaction);
    }

    /** The admin who does this stays, so someone can always undo it. Returns the warnings. */
    private static List<String> disable(Handle db, Caller admin, Account account) {
        if (account.id() == admin.id()) {
            throw Refusal.conflict("You cannot disable your own account. Ask another admin.");
        }
        List<String> warnings = new ArrayList<>(List.of(account.login()
                + " is signed out, and cannot come in by any way until you enable the account again. Their work and grades stay."
                + " Their tokens, and the one-time links that they hold or issued, end for good."));
        if (account.admin()) {
            // Two admins may disable each other at the same moment.
            warnings.addAll(losingAnAdmin(db, account));
            warnings.add("A worker or a monitor that uses one of their tokens needs a new one.");
        }
        PersonStore.coursesTaughtAlone(db, account)
                .forEach(course -> warnings.add("They are the only instructor of " + course + "."));
        CredentialStore.deleteHeldAndIssued(db, account.id());
        return warnings;
    }

    Deleted previewDeletion(Caller admin, String login) {
        return delete(admin, get(login), true);
    }

    /** The login must be typed again, as nothing brings an account back. */
    Deleted delete(Caller admin, String login, String confirmation) {
        Account account = get(login);
        if (!Logins.normalize(confirmation).equals(account.login())) {
            throw Refusal.invalid(
                    "Nothing was deleted. To delete this account, confirm with its login, " + account.login() + ".");
        }
        Deleted deleted = delete(admin, account, false);
        LOG.info("Account {} deleted account {}", admin.id(), account.id());
        database.purgeDeletedRows();
        return deleted;
    }

    private Deleted delete(Caller admin, Account account, boolean dryRun) {
        ChangeService.Compared<Deleted> compared =
                changes.ofDeletion(account.id(), dryRun, db -> delete(db, admin, AccountStore.get(db, account.id())));
        Deleted deleted = compared.result();
        return new Deleted(
                deleted.courses,
                deleted.submissions,
                deleted.suites,
                Stream.concat(deleted.warnings.stream(), compared.warnings().stream())
                        .toList());
    }

    private Deleted delete(Handle db, Caller admin, Account account) {
        List<String> warnings = new ArrayList<>(account.admin() ? losingAnAdmin(db, account) : List.of());
        List<String> taughtAlone = PersonStore.coursesTaughtAlone(db, account);
        if (!taughtAlone.isEmpty()) {
            throw Refusal.conflict(account.login() + " is the only instructor of " + String.join(", ", taughtAlone)
                    + ". Add another one there first.");
        }
        PersonStore.Holdings has = PersonStore.holdings(db, account, clock.instant());
        warnings.add(
                "This deletes " + account.login() + "'s account, with " + Words.count(has.submissions(), "submission")
                        + " and all their grades in " + Words.count(has.courses(), "course") + ".");
        if (has.issuedLinks() > 0) {
            warnings.add(
                    "The " + Words.count(has.issuedLinks(), "one-time link") + " that they issued will stop working.");
        }
        Account heir = admin.id() == account.id() ? otherAdmins(db, account).get(0) : AccountStore.get(db, admin.id());
        warnings.addAll(handOverSuites(db, account, heir));
        for (Course course : CourseStore.ofAccount(db, account.id())) {
            Role role = MemberStore.get(db, course, account.login()).role();
            AuditStore.addOwn(
                    db,
                    course,
                    admin.id(),
                    clock.instant(),
                    "Deleted the account of " + role.inWords() + ", with all their work.");
        }
        PersonStore.delete(db, account, clock.instant());
        return new Deleted(has.courses(), has.submissions(), has.suites(), warnings);
    }

    static List<String> handOverSuites(Handle db, Account from, Account heir) {
        List<String> heirs = PersonStore.suiteNames(db, heir);
        List<String> own = PersonStore.suiteNames(db, from);
        Names taken = new Names();
        Stream.of(heirs, own, PersonStore.publishedSuiteNames(db))
                .flatMap(List::stream)
                .distinct()
                .forEach(taken::unique);
        List<String> warnings = new ArrayList<>();
        for (String name : own) {
            String newName = heirs.contains(name) ? taken.unique(name) : name;
            PersonStore.giveSuite(db, from, name, heir, newName);
            warnings.add("Their suite " + name + " goes to " + heir.login()
                    + (newName.equals(name) ? "." : ", as " + newName + "."));
        }
        return warnings;
    }

    /** Refuses to lose the last admin, and warns if none of the others can sign in yet. */
    private static List<String> losingAnAdmin(Handle db, Account admin) {
        List<Account> others = otherAdmins(db, admin);
        if (others.isEmpty()) {
            throw Refusal.conflict(admin.login() + " is the last admin. Make someone else an admin first.");
        }
        return others.stream().anyMatch(Account::active)
                ? List.of()
                : List.of(
                        "No other admin has set a password yet, so only the command stones user link can let one in.");
    }

    private static List<Account> otherAdmins(Handle db, Account admin) {
        return AccountStore.admins(db).stream()
                .filter(other -> other.id() != admin.id())
                .toList();
    }
}
