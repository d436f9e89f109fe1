package stones.web.roster;

import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import stones.testcases.Words;
import stones.web.account.Account;
import stones.web.account.AccountStore;
import stones.web.account.mail.FailedMail;
import stones.web.account.mail.MailService;
import stones.web.account.mail.MailStore;
import stones.web.common.limits.WorkPermit;
import stones.web.course.AuditStore;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.db.Database;

/** Mails a one-time link to the members who have no way to sign in. */
public record InvitationService(Database database, MailService mail, Clock clock) {
    public record Recipient(long id, String login, String address) {}

    public record Skipped(String login, String reason) {}

    public record Plan(List<Recipient> recipients, List<Skipped> skipped) {}

    boolean isOn() {
        return mail.isOn();
    }

    List<FailedMail> failed(Course course) {
        return mail.isOn() ? database.read(db -> MailStore.failedIn(db, course.id())) : List.of();
    }

    Plan plan(Course course, WorkPermit permit) {
        mail.requireOn();
        return database.read(permit, MemberStore.sizeOf(course), db -> plan(db, course));
    }

    /** It does not depend on who asks: an admin who sends the invitations has not written their addresses. */
    private static Plan plan(Handle db, Course course) {
        Set<Long> waiting = MailStore.waitingInvitations(db, course.id());
        Plan plan = new Plan(new ArrayList<>(), new ArrayList<>());
        for (Member member : MemberStore.all(db, course)) {
            if (member.dropped() || member.active()) {
                continue;
            }
            Account account = AccountStore.get(db, member.id());
            Optional<String> address = MemberLinkService.safeAddress(db, account);
            if (account.disabled()) {
                plan.skipped.add(new Skipped(member.login(), "Their account is disabled."));
            } else if (waiting.contains(member.id())) {
                plan.skipped.add(new Skipped(member.login(), "Their invitation is already waiting to be sent."));
            } else if (address.isPresent()) {
                plan.recipients.add(new Recipient(member.id(), member.login(), address.get()));
            } else {
                plan.skipped.add(new Skipped(member.login(), whyNot(member)));
            }
        }
        return plan;
    }

    private static String whyNot(Member member) {
        if (MemberLinkService.listedAddress(member.email(), member.login()).isPresent()) {
            return "They are or were an instructor or an admin, or another course lists them without this address. Give them a link yourself, or ask an admin to.";
        }
        return member.email().isEmpty()
                ? "The roster has no address for them."
                : Words.quote(member.email()) + " is not an address to which the judge can send.";
    }

    /** The plan is made on a snapshot, to keep the write short. Each address is checked again when its mail is sent. */
    Plan invite(CourseAccess actor, WorkPermit permit) {
        Course course = actor.course();
        Plan plan = plan(course, permit);
        return database.write(AccountStore.ACCOUNTS_AND_MEMBERS.and(MailStore.SCOPE), db -> {
            CourseStore.requireAccess(db, actor);
            Set<Long> waiting = MailStore.waitingInvitations(db, course.id());
            List<Recipient> recipients = plan.recipients.stream()
                    .filter(recipient -> !waiting.contains(recipient.id))
                    .toList();
            if (!recipients.isEmpty()) {
                MailStore.addInvitations(
                        db, course.id(), recipients.stream().map(Recipient::id).toList(), clock.instant());
                AuditStore.add(
                        db, actor, clock.instant(), "Mailed " + Words.count(recipients.size(), "invitation") + ".");
            }
            return new Plan(recipients, plan.skipped);
        });
    }
}
