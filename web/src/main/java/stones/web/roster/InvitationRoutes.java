package stones.web.roster;

import gg.jte.generated.precompiled.roster.JteInvitationsGenerated;
import java.util.List;
import stones.testcases.Words;
import stones.web.account.mail.FailedMail;
import stones.web.course.CourseAccess;
import stones.web.course.CoursePages;
import stones.web.course.CourseRoles;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The page that previews and sends a course's invitations, and lists its mail that failed. */
public record InvitationRoutes(InvitationService invitations, CourseRoles<CourseAccess> roles) {
    public record InvitationsView(CourseAccess access, InvitationService.Plan plan, List<FailedMail> failed) {}

    private record Queued(int queued, List<InvitationService.Skipped> skipped) {}

    public void register(Routes routes) {
        routes.get(CoursePages.PAGE + "/invitations", roles.staff(), this::page);
        routes.post(CoursePages.PAGE + "/invitations", roles.instructor(), this::invite);
        routes.post(CoursePages.API + "/invitations", roles.instructor(), this::inviteByApi);
    }

    private Reply page(Request request, CourseAccess access) {
        return Reply.page(
                JteInvitationsGenerated::render,
                new InvitationsView(
                        access,
                        invitations.plan(access.course(), request.permit()),
                        invitations.failed(access.course())));
    }

    private Reply invite(Request request, CourseAccess access) {
        int queued = invitations.invite(access, request.permit()).recipients().size();
        return Reply.redirect(access.course().membersPath())
                .notice("The judge is sending " + Words.count(queued, "invitation")
                        + ". This page will say if any fails.");
    }

    private Reply inviteByApi(Request request, CourseAccess access) {
        InvitationService.Plan plan = request.isDryRun()
                ? invitations.plan(access.course(), request.permit())
                : invitations.invite(access, request.permit());
        return Reply.json(new Queued(plan.recipients().size(), plan.skipped())).status(request.isDryRun() ? 200 : 202);
    }
}
