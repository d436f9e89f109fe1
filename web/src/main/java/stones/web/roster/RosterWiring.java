package stones.web.roster;

import java.time.Clock;
import stones.web.account.AccountService;
import stones.web.account.AccountWiring;
import stones.web.account.AddressService;
import stones.web.assignment.AssignmentWiring;
import stones.web.course.CourseWiring;
import stones.web.db.Database;
import stones.web.http.Routes;
import stones.web.roster.people.LinkRoutes;
import stones.web.roster.people.LinkService;
import stones.web.roster.people.MergeRoutes;
import stones.web.roster.people.MergeService;
import stones.web.roster.people.PersonExportService;
import stones.web.roster.people.PersonRoutes;
import stones.web.roster.people.PersonService;

/** Builds the services and routes that change who is in a course, and that join or delete accounts. */
public final class RosterWiring {
    /** Which staff may hand out a student's one-time link. */
    public static final AccountService.LinkAuthority LINK_AUTHORITY = MemberLinkService::staffMayIssue;

    /** Which address from the rosters may be mailed one. */
    public static final AddressService.Rosters ADDRESSES = MemberLinkService::safeAddress;

    public final RosterService roster;
    public final JoinService joins;
    public final MergeService merges;
    private final MemberLinkService memberLinks;
    private final InvitationService invitations;
    private final LinkService accountLinks;
    private final PersonService people;
    private final PersonExportService exports;

    public RosterWiring(Database database, AccountWiring account, AssignmentWiring assignment, Clock clock) {
        roster = new RosterService(database, account.accounts, assignment.changes, clock);
        joins = new JoinService(database, account.signIns, clock);
        merges = new MergeService(database, assignment.changes, clock);
        memberLinks = new MemberLinkService(database, account.accounts, clock);
        invitations = new InvitationService(database, account.mail, clock);
        accountLinks = new LinkService(database, assignment.changes, merges, clock);
        people = new PersonService(database, assignment.changes, clock);
        exports = new PersonExportService(database);
    }

    public void register(Routes routes, CourseWiring course) {
        new MemberRoutes(roster, memberLinks, invitations, course.courses, course.roles).register(routes);
        new InvitationRoutes(invitations, course.roles).register(routes);
        new RosterImportRoutes(roster, course.uploads, course.roles).register(routes);
        new JoinRoutes(joins, course.roles).register(routes);
        new MergeRoutes(merges, course.roles).register(routes);
        new LinkRoutes(accountLinks).register(routes);
        new PersonRoutes(people, exports).register(routes);
    }
}
