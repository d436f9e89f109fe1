package stones.web.roster;

import static java.util.stream.Collectors.toSet;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.account.AccountService;
import stones.web.account.AccountStore;
import stones.web.account.CredentialStore;
import stones.web.assignment.GradeOutboxStore;
import stones.web.assignment.PlaceChange;
import stones.web.assignment.PlaceChangeService;
import stones.web.common.Refusal;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Person;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.grading.Points;
import stones.web.limits.WorkPermit;

/** Adds, changes and drops a course's members. */
public record RosterService(Database database, AccountService accounts, Clock clock) {
    record Saved(@JsonUnwrapped Member member, List<String> warnings) {}

    List<Member> list(Course course, WorkPermit permit) {
        permit.reserve(database.read(db -> MemberStore.bytes(db, course)));
        return database.read(db -> MemberStore.all(db, course));
    }

    Optional<Member> find(Course course, String login) {
        return database.read(db -> MemberStore.find(db, course, login));
    }

    Member get(Course course, String login) {
        return database.read(db -> MemberStore.get(db, course, login));
    }

    /** Adds a person, with an account if they have none, or changes them. Without a role, a member keeps theirs. */
    Saved put(CourseAccess actor, MemberChange given, boolean dryRun) {
        Course course = actor.course();
        String login = given.login();
        Function<Handle, Saved> transaction = db -> {
            CourseStore.requirePresent(db, course);
            Optional<Member> old = MemberStore.find(db, course, login);
            Optional<Account> account = AccountStore.find(db, login);
            boolean hadLink = account.isPresent()
                    && accounts.hasWorkingLink(db, account.get().id());
            Role role = given.role()
                    .or(() -> old.filter(member -> !member.dropped()).map(Member::role))
                    .orElse(Role.STUDENT);
            Person person = given.applyTo(old);
            List<PlaceChange> moves = old.stream()
                    .map(was -> new PlaceChange(
                            was, person.section(), given.timeFactor().orElse(was.timeFactor())))
                    .filter(PlaceChange::changesAnything)
                    .toList();
            List<String> warnings = PlaceChangeService.warnings(db, course, moves, clock.instant());
            if (!moves.isEmpty() || (old.isEmpty() && given.timeFactor().isPresent())) {
                PlaceChangeService.prepare(db, course, clock.instant());
            }
            long id = save(db, course, person, role);
            given.timeFactor().ifPresent(factor -> MemberStore.setTimeFactor(db, course, id, factor));
            given.alias().ifPresent(alias -> MemberStore.setAlias(db, course, id, alias));
            requireAnInstructor(db, course);

            Member member = MemberStore.get(db, course, login);
            describe(old, member).forEach(summary -> AuditStore.add(db, actor, clock.instant(), summary));
            old.ifPresent(was -> warnings.addAll(roleWarnings(actor, was, role)));
            if (old.isEmpty() && account.isPresent()) {
                String name = account.get().name().isEmpty()
                        ? ""
                        : ", under the name " + account.get().name();
                warnings.add(login + " already has an account outside this course" + name
                        + ". Check that this is the person you mean.");
            }
            if (hadLink && !accounts.hasWorkingLink(db, member.id())) {
                warnings.add(
                        "The one-time link that " + login + " was given stops working, and a new one must come from "
                                + AccountService.adminsInWords(db) + ". Undoing this change brings the link back.");
            }
            return new Saved(member, warnings);
        };
        return database.writeOrDryRun(AccountStore.ACCOUNTS_AND_MEMBERS, dryRun, transaction);
    }

    private static List<String> describe(Optional<Member> old, Member member) {
        List<String> summaries = new ArrayList<>();
        String login = member.login();
        if (old.isEmpty() || old.get().dropped() || old.get().role() != member.role()) {
            summaries.add("Made " + login + " " + member.role().inWords() + ".");
        } else if (!old.get().name().equals(member.name()) || !old.get().alias().equals(member.alias())) {
            summaries.add("Changed the name of " + login + ".");
        }
        if (!old.map(Member::section).orElse("").equals(member.section())) {
            summaries.add("Put " + login + " in "
                    + (member.section().isEmpty() ? "no section" : "section " + member.section()) + ".");
        }
        if (old.map(Member::timeFactor).orElse(1.0) != member.timeFactor()) {
            summaries.add("Set the time factor of " + login + " to " + Points.exact(member.timeFactor()) + ".");
        }
        return summaries;
    }

    private static List<String> roleWarnings(CourseAccess actor, Member old, Role role) {
        if (old.dropped()) {
            return List.of(old.login() + " was dropped, and comes back as " + role.inWords() + ".");
        }
        if (old.role() == role) {
            return List.of();
        }
        String who = old.id() == actor.caller().id() ? "You change" : old.login() + " changes";
        String result = switch (role) {
            case STUDENT -> "A student cannot see or manage the course's work.";
            case ASSISTANT -> "An assistant sees all work and every solution, and has no grades.";
            case INSTRUCTOR -> "An instructor sees and can change everything in the course, and has no grades.";
        };
        return List.of(who + " from " + old.role().inWords() + " to " + role.inWords() + ". " + result);
    }

    void drop(CourseAccess actor, String login) {
        database.update(AccountStore.ACCOUNTS_AND_MEMBERS, db -> {
            Member member = MemberStore.get(db, actor.course(), login);
            if (!member.dropped()) {
                drop(db, actor.course(), member);
                requireAnInstructor(db, actor.course());
                AuditStore.add(db, actor, clock.instant(), "Dropped " + member.login() + ".");
            }
        });
    }

    /** Ends the links that came from this course, and all links of someone who now has no place at all. */
    private static void drop(Handle db, Course course, Member member) {
        MemberStore.drop(db, course, member.id());
        CredentialStore.deleteLinks(db, member.id(), course.id());
        if (!AccountStore.get(db, member.id()).admin()
                && MemberStore.ofAccount(db, member.id()).stream().allMatch(MemberStore.Membership::dropped)) {
            CredentialStore.deleteLinks(db, member.id());
        }
    }

    public RosterImport.Report previewImport(
            Course course, List<Person> people, boolean dropUnlisted, WorkPermit permit) {
        permit.reserve(database.read(db -> MemberStore.bytes(db, course)));
        return database.read(db -> report(db, course, plan(db, course, people, dropUnlisted)));
    }

    public RosterImport.Report importRoster(CourseAccess actor, List<Person> people, boolean dropUnlisted) {
        return database.write(AccountStore.ACCOUNTS_AND_MEMBERS, db -> importRoster(db, actor, people, dropUnlisted));
    }

    /** Runs inside the caller's write to the accounts and members. */
    public RosterImport.Report importRoster(Handle db, CourseAccess actor, List<Person> people, boolean dropUnlisted) {
        Course course = actor.course();
        CourseStore.requirePresent(db, course);
        RosterImport plan = plan(db, course, people, dropUnlisted);
        RosterImport.Report report = report(db, course, plan);
        if (!plan.moves().isEmpty()) {
            PlaceChangeService.prepare(db, course, clock.instant());
        }
        plan.toSave().forEach(person -> save(db, course, person, Role.STUDENT));
        if (dropUnlisted) {
            plan.unlisted().forEach(member -> drop(db, course, member));
        }

        AuditStore.add(db, actor, clock.instant(), "Imported a roster: " + report.summary());
        return report;
    }

    private RosterImport.Report report(Handle db, Course course, RosterImport plan) {
        return plan.report(PlaceChangeService.warnings(db, course, plan.moves(), clock.instant()));
    }

    private static RosterImport plan(Handle db, Course course, List<Person> people, boolean dropUnlisted) {
        Set<String> withAccounts = people.stream()
                .map(Person::login)
                .filter(login -> AccountStore.find(db, login).isPresent())
                .collect(toSet());
        return RosterImport.plan(MemberStore.all(db, course), people, withAccounts, dropUnlisted);
    }

    /** Returns the account's id. */
    private long save(Handle db, Course course, Person person, Role role) {
        Account account = AccountStore.find(db, person.login())
                .orElseGet(() -> AccountStore.insert(db, person.login(), person.name(), false, clock.instant()));
        boolean comesBack = MemberStore.find(db, course, person.login())
                .filter(old -> old.dropped() || old.role() != role)
                .isPresent();
        MemberStore.save(db, course, account.id(), role, person);
        if (comesBack) {
            GradeOutboxStore.markInCourse(db, course, account.id());
        }
        return account.id();
    }

    private static void requireAnInstructor(Handle db, Course course) {
        if (MemberStore.present(db, course, Role.INSTRUCTOR).isEmpty()) {
            throw Refusal.conflict("A course needs an instructor. Add another one first.");
        }
    }
}
