package stones.web.roster;

import static java.util.stream.Collectors.toSet;

import gg.jte.generated.precompiled.roster.JteMemberGenerated;
import gg.jte.generated.precompiled.roster.JteMembersGenerated;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.jetty.util.UrlEncoded;
import stones.testcases.Names;
import stones.testcases.Words;
import stones.web.account.Logins;
import stones.web.account.SignInPages;
import stones.web.common.Refusal;
import stones.web.course.CourseAccess;
import stones.web.course.CoursePages;
import stones.web.course.CourseRoles;
import stones.web.course.CourseService;
import stones.web.course.Member;
import stones.web.course.Role;
import stones.web.course.SectionFilter;
import stones.web.grading.Points;
import stones.web.http.ConfirmView;
import stones.web.http.Fields;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The list of a course's members, changes to one of them, and their one-time links. */
public record MemberRoutes(
        RosterService roster,
        MemberLinkService links,
        InvitationService invitations,
        CourseService courses,
        CourseRoles<CourseAccess> roles) {
    private static final String PAGE = CoursePages.PAGE + "/members";
    private static final String API = CoursePages.API + "/members";

    private static final int MAX_SECTIONS = 50;

    /** The other issuers say, by login, who must issue the links that the caller may not. */
    public record MembersView(
            CourseAccess access,
            List<Member> members,
            Map<String, String> otherIssuers,
            Paging paging,
            String search,
            SectionFilter filter,
            List<String> toAdmit,
            boolean sendsMail,
            int failedMail) {}

    public record MemberView(CourseAccess access, Member member) {
        /** A dropped person's role is not stored as a present one, so saving the form always names it. */
        public Map<String, String> values() {
            Map<String, String> values = new HashMap<>(Map.of(
                    "name",
                    member.name(),
                    "alias",
                    member.alias(),
                    "sections",
                    String.join("\n", member.sections()),
                    "timeFactor",
                    Points.exact(member.timeFactor())));
            if (!member.dropped()) {
                values.put("role", member.role().id());
            }
            return values;
        }
    }

    public void register(Routes routes) {
        routes.label("timeFactor", "Time factor");
        routes.get(PAGE, roles.staff(), this::list);
        routes.post(
                        PAGE,
                        roles.instructor(),
                        (request, access) -> put(request, access, request.form().text("login")))
                .postedFrom(this::list);
        routes.form(PAGE + "/{login}", this::admitToMember, this::memberPage, this::putNamed);
        routes.post(PAGE + "/{login}/drop", this::admitToMember, this::drop).postedFrom(this::list);
        routes.post(CoursePages.PAGE + "/admit", roles.staff(), this::admitGuests);
        routes.post(PAGE + "/{login}/link", roles.trustedStaff(), this::newLink);
        routes.post(CoursePages.PAGE + "/links.csv", roles.trustedStaff(), this::allLinks);

        routes.get(API, roles.staff(), this::list);
        routes.put(API + "/{login}", this::admitToMember, this::putNamed);
        routes.delete(API + "/{login}", this::admitToMember, this::drop);
        routes.post(API + "/{login}/link", roles.trustedStaff(), this::newLink);
        routes.post(CoursePages.API + "/links.csv", roles.trustedStaff(), this::allLinks);
    }

    /** Instructors change anyone. Assistants rename and remove the students who joined by the link. */
    private CourseAccess admitToMember(Request request) {
        CourseAccess access = roles.member().admit(request);
        boolean allowed = access.isStaff()
                && roster.find(access.course(), request.path("login"))
                        .filter(access::mayChange)
                        .isPresent();
        return allowed ? access : roles.instructor().admit(request);
    }

    private Reply list(Request request, CourseAccess access) {
        SectionFilter filter =
                courses.sectionFilter(access.course(), request.query().line("section", 200));
        List<Member> members = filter.apply(roster.list(access.course(), request.permit()));
        if (request.isApi()) {
            return Reply.json(Map.of("members", members));
        }
        String search = request.query().line("q", 200);
        List<Member> found = members.stream()
                .filter(member -> member.matches(search))
                .sorted(Comparator.comparing(Member::dropped)
                        .thenComparing(Member::role)
                        .thenComparing(Member::login, Names.NATURAL_ORDER))
                .toList();
        Paging paging = Paging.of(
                request,
                found.size(),
                100,
                access.course().membersPath() + "?" + filter.parameter() + "&q=" + UrlEncoded.encodeString(search));
        List<Member> shown = paging.slice(found);
        Map<String, String> otherIssuers = access.isTrusted() ? links.otherIssuers(access, shown) : Map.of();
        return Reply.page(
                JteMembersGenerated::render,
                new MembersView(
                        access,
                        shown,
                        otherIssuers,
                        paging,
                        search,
                        filter,
                        roster.loginsToAdmit(access.course()),
                        invitations.isOn(),
                        invitations.failed(access.course()).size()));
    }

    private Reply memberPage(Request request, CourseAccess access) {
        return Reply.page(
                JteMemberGenerated::render, new MemberView(access, roster.get(access.course(), request.path("login"))));
    }

    private Reply putNamed(Request request, CourseAccess access) {
        return put(request, access, request.path("login"));
    }

    private Reply put(Request request, CourseAccess access, String writtenLogin) {
        String login = Logins.requireValid(writtenLogin);
        Fields fields = request.fields("role", "name", "section", "sections", "timeFactor", "alias")
                .editsTo(() -> new MemberView(access, roster.get(access.course(), login)).values());
        MemberChange change = new MemberChange(
                login,
                fields.line("name", 200),
                fields.choice("role", Role.class),
                fields.ifSent("section").map(sent -> fields.line("section", 1000)),
                fields.ifSent("sections").map(sent -> fields.lines("sections", 200, MAX_SECTIONS)),
                fields.ifSent("timeFactor")
                        .map(sent -> fields.number("timeFactor", 1, 10, 2)
                                .map(BigDecimal::doubleValue)
                                .orElse(1.0)),
                fields.ifSent("alias").map(sent -> fields.line("alias", Member.MAX_CHOSEN_NAME)));
        if (!access.isInstructor() && !change.onlyRenames()) {
            throw Refusal.forbidden("Only the course's instructors can change more than a name.");
        }
        if (request.isApi()) {
            return Reply.json(roster.put(access, change, request.isDryRun(), request.permit()));
        }
        List<String> warnings = request.isDryRun()
                ? roster.put(access, change, true, request.permit()).warnings()
                : List.of();
        if (!warnings.isEmpty()) {
            return new ConfirmView(
                            "Save " + login + " on the roster",
                            warnings,
                            request.form(),
                            access.course().membersPath())
                    .asPage();
        }
        Member member = roster.put(access, change, false, request.permit()).member();
        return Reply.redirect(
                        member.role() == Role.STUDENT
                                ? pathAfterRemovingRights(access, login)
                                : access.course().membersPath())
                .notice(login + " is in the course as " + member.role().inWords() + ".");
    }

    /** The form names the guests, so that nobody who joins after the page was made is admitted unseen. */
    private Reply admitGuests(Request request, CourseAccess access) {
        Set<String> logins =
                request.form().words("logins").stream().map(Logins::normalize).collect(toSet());
        List<String> warnings = request.isDryRun() ? roster.admit(access, logins, true, request.permit()) : List.of();
        if (!warnings.isEmpty()) {
            return new ConfirmView(
                            "Admit " + Words.count(logins.size(), "guest"),
                            warnings,
                            request.form(),
                            access.course().membersPath())
                    .asPage();
        }
        roster.admit(access, logins, false, request.permit());
        return Reply.redirect(access.course().membersPath())
                .notice("Admitted " + Words.count(logins.size(), "guest") + " to timed and held work.");
    }

    private Reply drop(Request request, CourseAccess access) {
        roster.drop(access, request.path("login"), request.permit());
        return Reply.done(
                request,
                pathAfterRemovingRights(access, request.path("login")),
                "Dropped. Their work is kept, and their one-time links from this course no longer work.");
    }

    /** Those who did it to themselves may no longer be allowed to see the roster. */
    private static String pathAfterRemovingRights(CourseAccess access, String login) {
        return access.caller().login().equals(Logins.normalize(login))
                ? "/courses"
                : access.course().membersPath();
    }

    private Reply newLink(Request request, CourseAccess access) {
        return SignInPages.showLink(
                request,
                request.path("login"),
                links.newLink(access, request.path("login")),
                access.course().membersPath());
    }

    private Reply allLinks(Request request, CourseAccess access) {
        List<List<String>> rows = new ArrayList<>(List.of(List.of("login", "name", "email", "link", "note")));
        for (MemberLinkService.Invitation invitation : links.inviteAll(access, request.permit())) {
            Member member = invitation.member();
            String link = invitation.path().map(request::absoluteUrl).orElse("");
            String note =
                    link.isEmpty() ? "Also has a place outside your courses, so the link must come from an admin" : "";
            rows.add(List.of(member.login(), member.name(), member.email(), link, note));
        }
        return Reply.csvForExcel(access.course().slug() + "-links.csv", rows);
    }
}
