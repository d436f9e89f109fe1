package stones.web.roster;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.account.AccountService;
import stones.web.account.AccountStore;
import stones.web.account.CredentialStore;
import stones.web.account.Logins;
import stones.web.assignment.change.ChangeService;
import stones.web.assignment.progress.GradeOutboxStore;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Person;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.grading.Points;

/** Adds, changes and drops a course's members. */
public record RosterService(Database database, AccountService accounts, ChangeService changes, Clock clock) {
    private static final String ADMITTED = "Admitted " + AuditStore.LOGIN + " to timed and held work.";

    /** The purpose for which a roster's file is held. */
    public static final String UPLOAD = "roster";

    record Saved(@JsonUnwrapped Member member, List<String> warnings) {}

    List<Member> list(Course course, WorkPermit permit) {
        return database.read(permit, MemberStore.sizeOf(course), db -> MemberStore.all(db, course));
    }

    Optional<Member> find(Course course, String login) {
        return database.read(db -> MemberStore.find(db, course, login));
    }

    Member get(Course course, String login) {
        return database.read(db -> MemberStore.get(db, course, login));
    }

    /** Adds a person, with an account if they have none, or changes them. Without a role, a member keeps theirs. */
    Saved put(CourseAccess actor, MemberChange given, boolean dryRun, WorkPermit permit) {
        ChangeService.Compared<Saved> saved =
                changes.ofMembers(actor, Set.of(given.login()), dryRun, permit, db -> put(db, actor, given));
        return new Saved(
                saved.result().member,
                Stream.concat(saved.warningsAndFallingGrades().stream(), saved.result().warnings.stream())
                        .toList());
    }

    private Saved put(Handle db, CourseAccess actor, MemberChange given) {
        Course course = actor.course();
        String login = given.login();
        Optional<Member> old = MemberStore.find(db, course, login);
        if (!actor.isInstructor() && old.filter(actor::mayChange).isEmpty()) {
            throw Refusal.forbidden("Only the course's instructors can change this person.");
        }
        Optional<Account> account = AccountStore.find(db, login);
        boolean hadLink =
                account.isPresent() && accounts.hasWorkingLink(db, account.get().id());
        Role role = given.role()
                .or(() -> old.filter(member -> !member.dropped()).map(Member::role))
                .orElse(Role.STUDENT);
        Person person = given.applyTo(old, new KnownSections(MemberStore.sectionSizes(db, course).keySet().stream()));
        long id = account.orElseGet(() -> AccountStore.insert(db, login, person.name(), false, clock.instant()))
                .id();
        MemberStore.save(db, course, id, role, person);
        old.filter(was -> comesBack(was, role)).ifPresent(was -> GradeOutboxStore.markInCourse(db, course, id));
        given.role().ifPresent(named -> MemberStore.admit(db, course, id));
        given.timeFactor().ifPresent(factor -> MemberStore.setTimeFactor(db, course, id, factor));
        given.alias().ifPresent(alias -> MemberStore.setAlias(db, course, id, alias));
        requireAnInstructor(db, course);
        Member member = MemberStore.get(db, course, login);
        describe(old, member).forEach(summary -> log(db, actor, member, summary));
        List<String> warnings =
                new ArrayList<>(old.map(was -> roleWarnings(actor, was, role)).orElse(List.of()));
        if (old.isEmpty() && account.isPresent()) {
            String name = account.get().name().isEmpty()
                    ? ""
                    : ", under the name " + account.get().name();
            warnings.add(login + " already has an account outside this course" + name
                    + ". Check that this is the person you mean.");
        }
        if (hadLink && !accounts.hasWorkingLink(db, member.id())) {
            warnings.add("The one-time link that " + login + " was given stops working, and a new one must come from "
                    + AccountService.adminsInWords(db) + ". Undoing this change brings the link back.");
        }
        return new Saved(member, warnings);
    }

    private static List<String> describe(Optional<Member> old, Member member) {
        List<String> summaries = new ArrayList<>();
        if (old.isEmpty() || old.get().dropped() || old.get().role() != member.role()) {
            summaries.add("Made " + AuditStore.LOGIN + " " + member.role().inWords() + ".");
        } else if (!old.get().name().equals(member.name()) || !old.get().alias().equals(member.alias())) {
            summaries.add("Changed the name of " + AuditStore.LOGIN + ".");
        }
        if (old.filter(was -> was.admitted() != member.admitted()).isPresent()) {
            summaries.add(ADMITTED);
        }
        if (!old.map(Member::sections).orElse(List.of()).equals(member.sections())) {
            String sections = member.sections().isEmpty()
                    ? "no section"
                    : (member.sections().size() == 1 ? "section " : "sections ") + member.section();
            summaries.add("Put " + AuditStore.LOGIN + " in " + sections + ".");
        }
        if (old.map(Member::timeFactor).orElse(1.0) != member.timeFactor()) {
            summaries.add(
                    "Set the time factor of " + AuditStore.LOGIN + " to " + Points.exact(member.timeFactor()) + ".");
        }
        return summaries;
    }

    private void log(Handle db, CourseAccess actor, Member member, String summary) {
        AuditStore.addNaming(db, actor.course(), actor.caller().id(), clock.instant(), member.id(), summary);
    }

    /** Admits guests to timed and held work, and returns the warnings. */
    List<String> admit(CourseAccess actor, Set<String> logins, boolean dryRun, WorkPermit permit) {
        return changes.ofMembers(actor, logins, dryRun, permit, db -> {
                    for (String login : logins) {
                        Member guest = MemberStore.getStudent(db, actor.course(), login);
                        if (!guest.admitted()) {
                            MemberStore.admit(db, actor.course(), guest.id());
                            log(db, actor, guest, ADMITTED);
                        }
                    }
                    return logins;
                })
                .warnings();
    }

    List<String> loginsToAdmit(Course course) {
        return database.read(db -> MemberStore.loginsToAdmit(db, course));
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
            case TEST_STUDENT -> "A test student can submit, and is in no gradebook, export or scoreboard.";
            case DESIGNER -> "A designer places assignments in the LMS, sees nobody's work, and has no grades.";
            case ASSISTANT -> "An assistant sees all work and every solution, and has no grades.";
            case INSTRUCTOR -> "An instructor sees and can change everything in the course, and has no grades.";
        };
        return List.of(who + " from " + old.role().inWords() + " to " + role.inWords() + ". " + result);
    }

    void drop(CourseAccess actor, String login, WorkPermit permit) {
        changes.ofMembers(actor, Set.of(Logins.normalize(login)), false, permit, db -> {
            Member member = MemberStore.get(db, actor.course(), login);
            // Dropping someone again keeps the LMS from bringing them back, and takes them off what needs staff.
            drop(db, actor.course(), List.of(member.id()), false);
            if (!member.dropped()) {
                requireAnInstructor(db, actor.course());
                log(db, actor, member, "Dropped " + AuditStore.LOGIN + ".");
            }
            return member;
        });
    }

    /** Ends the links that came from this course, and all links of someone who now has no place at all. */
    static void drop(Handle db, Course course, List<Long> members, boolean leftLms) {
        MemberStore.dropAll(db, course, members, leftLms);
        CredentialStore.deleteLinksOfDropped(db, members, course.id());
    }

    public RosterImport.Report importRoster(
            CourseAccess actor, Roster roster, boolean dropUnlisted, boolean dryRun, WorkPermit permit) {
        Course course = actor.course();
        Set<String> logins = roster.logins();
        return RosterImportService.retrying(() -> {
            RosterImportService.Snapshot snapshot = database.read(
                    permit, MemberStore.sizeOf(course), db -> RosterImportService.Snapshot.read(db, course, logins));
            RosterImportService plan = new RosterImportService(snapshot, roster, dropUnlisted);
            List<Member> listed = snapshot.members().stream()
                    .filter(member -> logins.contains(member.login()))
                    .toList();
            return RosterImport.Report.of(changes.ofMembers(actor, listed, dryRun, permit, db -> {
                snapshot.requireUnchanged(db, course);
                plan.store(db, actor, false, clock.instant());
                return plan.report();
            }));
        });
    }

    /** No grade was sent to the LMS while they were not a student. */
    static boolean comesBack(Member old, Role role) {
        return old.dropped() || old.role() != role;
    }

    private static void requireAnInstructor(Handle db, Course course) {
        if (MemberStore.present(db, course, Role.INSTRUCTOR).isEmpty()) {
            throw Refusal.conflict("A course needs an instructor. Add another one first.");
        }
    }
}
