package stones.web.roster;

import static java.util.stream.Collectors.toSet;

import java.time.Clock;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.account.AccountService;
import stones.web.course.AuditStore;
import stones.web.course.CourseAccess;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.suite.SuiteStore;

/** Lets instructors hand out their students' one-time links. */
public record MemberLinkService(Database database, AccountService accounts, Clock clock) {
    /** The path is empty where the link must come from an admin. */
    record Invitation(Member member, Optional<String> path) {}

    /**
     * A link hands over an account, so an instructor may issue one only for someone who is nothing but a student of their
     * own courses. Courses that the student has dropped count too, since their work is still there.
     */
    public static boolean instructorMayIssue(Handle db, long instructor, Account account) {
        Set<Long> taught = MemberStore.ofAccount(db, instructor).stream()
                .filter(place -> place.role() == Role.INSTRUCTOR && !place.dropped())
                .map(MemberStore.Membership::courseId)
                .collect(toSet());
        List<MemberStore.Membership> places = MemberStore.ofAccount(db, account.id());
        return !account.admin()
                && !places.isEmpty()
                && places.stream().allMatch(place -> place.role() == Role.STUDENT && taught.contains(place.courseId()))
                && !SuiteStore.hasOwnSuites(db, account.id());
    }

    String newLink(CourseAccess actor, String login) {
        return database.write(db -> {
            Member member = MemberStore.get(db, actor.course(), login);
            AuditStore.add(db, actor, clock.instant(), "Issued a one-time link for " + member.login() + ".");
            return accounts.issueLink(db, member.id(), actor.caller().id());
        });
    }

    /** A link for each student who has no password yet. */
    List<Invitation> inviteAll(CourseAccess actor) {
        return database.write(db -> {
            AuditStore.add(db, actor, clock.instant(), "Issued activation links.");
            return MemberStore.present(db, actor.course(), Role.STUDENT).stream()
                    .filter(student -> !student.active())
                    .map(student -> invite(db, actor.caller().id(), student))
                    .toList();
        });
    }

    private Invitation invite(Handle db, long issuer, Member student) {
        boolean allowed = accounts.mayIssueLink(db, issuer, student.id());
        return new Invitation(
                student, allowed ? Optional.of(accounts.issueLink(db, student.id(), issuer)) : Optional.empty());
    }
}
