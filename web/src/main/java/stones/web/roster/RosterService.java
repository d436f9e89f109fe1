package stones.web.roster;

import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.util.List;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.common.Refusal;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Person;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.limits.WorkPermit;

/** Adds, changes and drops a course's members. */
public record RosterService(Database database, Clock clock) {
    List<Member> list(Course course, WorkPermit permit) {
        permit.reserve(database.read(db -> MemberStore.bytes(db, course)));
        return database.read(db -> MemberStore.all(db, course));
    }

    /** Adds a person, with an account if they have none, or changes their role. */
    Member put(CourseAccess actor, Person given, Role role) {
        Course course = actor.course();
        return database.write(db -> {
            Person person = MemberStore.find(db, course, given.login())
                    .map(member -> member.person().updatedBy(given))
                    .orElse(given);
            save(db, course, person, role);
            requireAnInstructor(db, course);
            String article = role == Role.STUDENT ? " a " : " an ";
            AuditStore.add(db, actor, clock.instant(), "Made " + given.login() + article + role.id() + ".");
            return MemberStore.get(db, course, given.login());
        });
    }

    void drop(CourseAccess actor, String login) {
        database.update(db -> {
            Member member = MemberStore.get(db, actor.course(), login);
            MemberStore.drop(db, actor.course(), member.id());
            requireAnInstructor(db, actor.course());
            AuditStore.add(db, actor, clock.instant(), "Dropped " + member.login() + ".");
        });
    }

    RosterImport.Report previewImport(Course course, List<Person> people, boolean dropUnlisted, WorkPermit permit) {
        permit.reserve(database.read(db -> MemberStore.bytes(db, course)));
        return database.read(db -> plan(db, course, people, dropUnlisted)).report();
    }

    public RosterImport.Report importRoster(CourseAccess actor, List<Person> people, boolean dropUnlisted) {
        Course course = actor.course();
        return database.write(db -> {
            RosterImport plan = plan(db, course, people, dropUnlisted);
            plan.toSave().forEach(person -> save(db, course, person, Role.STUDENT));
            if (dropUnlisted) {
                plan.unlisted().forEach(member -> MemberStore.drop(db, course, member.id()));
            }
            RosterImport.Report report = plan.report();
            AuditStore.add(db, actor, clock.instant(), "Imported a roster: " + report.summary());
            return report;
        });
    }

    private static RosterImport plan(Handle db, Course course, List<Person> people, boolean dropUnlisted) {
        Set<String> withAccounts = people.stream()
                .map(Person::login)
                .filter(login -> AccountStore.find(db, login).isPresent())
                .collect(toSet());
        return RosterImport.plan(MemberStore.all(db, course), people, withAccounts, dropUnlisted);
    }

    private void save(Handle db, Course course, Person person, Role role) {
        Account account = AccountStore.find(db, person.login())
                .orElseGet(() -> AccountStore.insert(db, person.login(), person.name(), false, clock.instant()));
        MemberStore.save(db, course, account.id(), role, person);
    }

    private static void requireAnInstructor(Handle db, Course course) {
        if (MemberStore.present(db, course, Role.INSTRUCTOR).isEmpty()) {
            throw Refusal.conflict("A course needs an instructor. Add another one first.");
        }
    }
}
