package stones.web.roster;

import static java.util.stream.Collectors.toMap;

import java.time.Clock;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.account.Account;
import stones.web.account.AccountService;
import stones.web.account.AccountStore;
import stones.web.account.Addresses;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.suite.SuiteStore;

/** Lets instructors and trusted assistants hand out their students' one-time links. */
public record MemberLinkService(Database database, AccountService accounts, Clock clock) {
    private static final int LINKS_IN_A_WRITE = 100;

    /** The path is empty where the link must come from an admin. */
    record Invitation(Member member, Optional<String> path) {}

    /** Someone whom an LMS or the campus lets in would never notice that an instructor had set a password on their account. */
    public static boolean staffMayIssue(Handle db, long issuer, Account account) {
        return !places(db, account).isEmpty()
                && isOnlyUnder(MemberStore.ofAccount(db, issuer), db, account)
                && !AccountStore.hasOutsideIdentity(db, account.id());
    }

    /**
     * Any instructor can put anyone on their roster, with any address. So an address counts only if every course of the person
     * lists it, and the account opens nothing but those courses. It never counts for someone who has been an instructor.
     */
    static Optional<String> safeAddress(Handle db, Account account) {
        List<MemberStore.Membership> places = places(db, account);
        List<Optional<String>> listed = places.stream()
                .map(place -> listedAddress(place.email(), account.login()))
                .distinct()
                .toList();
        boolean isSafe = listed.size() == 1
                && places.stream().anyMatch(place -> !place.dropped())
                && hasOnlyCourses(db, account)
                && !AccountStore.hasOutsideIdentity(db, account.id());
        return isSafe ? listed.get(0) : Optional.empty();
    }

    static Optional<String> listedAddress(String email, String login) {
        return Addresses.parse(email.isEmpty() ? login : email);
    }

    /**
     * An instructor may hand over the account only of someone who is nothing but a student or an assistant of their own
     * courses. The caller has checked that they are in one of those, or were dropped from it.
     */
    public static boolean isOnlyInCoursesOf(Handle db, long instructor, Account account) {
        return isOnlyUnder(
                MemberStore.ofAccount(db, instructor).stream()
                        .filter(place -> place.role() == Role.INSTRUCTOR)
                        .toList(),
                db,
                account);
    }

    private static boolean isOnlyUnder(List<MemberStore.Membership> ofStaff, Handle db, Account account) {
        return hasOnlyCourses(db, account)
                && places(db, account).stream()
                        .allMatch(place -> ofStaff.stream().anyMatch(staff -> isAbove(staff, place)));
    }

    /** An instructor can make a colleague a student, so having taught counts too. */
    private static boolean hasOnlyCourses(Handle db, Account account) {
        return !account.admin()
                && !SuiteStore.hasOwnSuites(db, account.id())
                && MemberStore.ofAccount(db, account.id()).stream().noneMatch(MemberStore.Membership::hasTaught);
    }

    /** A course that the person was dropped from counts while their work is there. */
    private static List<MemberStore.Membership> places(Handle db, Account account) {
        return MemberStore.ofAccount(db, account.id()).stream()
                .filter(place -> !place.dropped() || place.hasWork())
                .toList();
    }

    private static boolean isAbove(MemberStore.Membership staff, MemberStore.Membership place) {
        return staff.courseId() == place.courseId()
                && !staff.dropped()
                && switch (staff.role()) {
                    case INSTRUCTOR -> place.role() != Role.INSTRUCTOR;
                    case ASSISTANT -> place.role() == Role.STUDENT && staff.trustAssistants();
                    case DESIGNER, TEST_STUDENT, STUDENT -> false;
                };
    }

    /** After a launch, an admin is only an instructor. */
    private static boolean mayHandOver(Handle db, Caller caller, long account) {
        return caller.admin() || staffMayIssue(db, caller.id(), AccountStore.get(db, account));
    }

    /** For those of these members whose link the caller may not issue, by login, whom to ask instead. */
    Map<String, String> otherIssuers(CourseAccess actor, List<Member> members) {
        return database.read(db -> {
            String admins = AccountService.adminsInWords(db);
            return members.stream()
                    .filter(member -> !mayHandOver(db, actor.caller(), member.id()))
                    .collect(toMap(Member::login, member -> admins));
        });
    }

    /** Ends the person's earlier links. */
    String newLink(CourseAccess actor, String login) {
        return database.write(AccountStore.credentialsOf(login), db -> {
            Member member = MemberStore.get(db, actor.course(), login);
            if (!mayHandOver(db, actor.caller(), member.id())) {
                throw Refusal.forbidden(
                        "This person is not only a student or an assistant of your own courses, or has been an instructor, or signs in through an LMS or the campus, so their link must come from "
                                + AccountService.adminsInWords(db) + ".");
            }
            AuditStore.addNaming(
                    db,
                    CourseStore.requireAccess(db, actor),
                    actor.caller().id(),
                    clock.instant(),
                    member.id(),
                    "Issued a one-time link for " + AuditStore.LOGIN + ".");
            return accounts.replaceLinks(
                    db, member.id(), actor.caller().id(), actor.course().id());
        });
    }

    /** A link for each student who has no way to sign in yet, and is not disabled. Earlier links stay alive, since they may have been mailed. */
    List<Invitation> inviteAll(CourseAccess actor, WorkPermit permit) {
        Course course = actor.course();
        List<Member> students =
                database.read(permit, MemberStore.sizeOf(course), db -> MemberStore.present(db, course, Role.STUDENT));
        database.update(AccountStore.ACCOUNTS_AND_MEMBERS, db -> {
            CourseStore.requireAccess(db, actor);
            AuditStore.add(db, actor, clock.instant(), "Issued activation links.");
        });
        Iterator<Member> left =
                students.stream().filter(student -> !student.active()).iterator();
        List<Invitation> invitations = new ArrayList<>();
        // If a batch fails, nobody has seen the links of the earlier ones, so they do no harm.
        database.writeInBatches(AccountStore.ACCOUNTS_AND_MEMBERS, db -> {
            CourseStore.requireAccess(db, actor);
            for (int i = 0; i < LINKS_IN_A_WRITE && left.hasNext(); i++) {
                MemberStore.find(db, course, left.next().login())
                        .filter(student -> student.isPresentStudent() && !student.active())
                        .filter(student -> !AccountStore.get(db, student.id()).disabled())
                        .ifPresent(student -> invitations.add(invite(db, actor, student)));
            }
            return left.hasNext();
        });
        return invitations;
    }

    private Invitation invite(Handle db, CourseAccess actor, Member student) {
        long issuer = actor.caller().id();
        boolean allowed = mayHandOver(db, actor.caller(), student.id());
        return new Invitation(
                student,
                allowed
                        ? Optional.of(accounts.issueLink(
                                db, student.id(), issuer, actor.course().id()))
                        : Optional.empty());
    }
}
