package stones.web.assignment.announcement;

import gg.jte.generated.precompiled.assignment.announcement.JteAnnouncementsGenerated;
import gg.jte.generated.precompiled.assignment.announcement.JteLatestGenerated;
import java.util.List;
import java.util.Map;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.course.CourseRoles;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** An assignment's announcements: their page, the part that its other pages keep up to date, and the API. */
public record AnnouncementRoutes(AnnouncementService announcements, CourseRoles<AssignmentContext> roles) {
    private static final String PAGE = AssignmentPages.PAGE + "/announcements";
    private static final String API = AssignmentPages.API + "/announcements";

    public record AnnouncementsView(AssignmentContext context, List<Announcement> announcements) {}

    public void register(Routes routes) {
        routes.get(PAGE, roles.member(), this::page).framed();
        routes.get(
                PAGE + "/latest",
                roles.member(),
                (request, context) -> Reply.page(JteLatestGenerated::render, view(context)));
        routes.post(PAGE, roles.staff(), this::post).postedFrom(this::page);
        routes.post(PAGE + "/{id}/remove", roles.staff(), this::remove);
        routes.get(
                API,
                roles.member(),
                (request, context) -> Reply.json(Map.of("announcements", announcements.of(context))));
        routes.post(API, roles.staff(), this::post);
    }

    private AnnouncementsView view(AssignmentContext context) {
        return new AnnouncementsView(context, announcements.of(context));
    }

    private Reply page(Request request, AssignmentContext context) {
        return Reply.page(JteAnnouncementsGenerated::render, view(context));
    }

    private Reply post(Request request, AssignmentContext context) {
        Announcement posted =
                announcements.post(context, request.fields("text").text("text").replace("\r\n", "\n"));
        return request.isApi() ? Reply.created(posted) : backToPage(context, "It is announced.");
    }

    private Reply remove(Request request, AssignmentContext context) {
        announcements.remove(context, request.pathId("id"));
        return backToPage(context, "The announcement is removed.");
    }

    private static Reply backToPage(AssignmentContext context, String notice) {
        return Reply.redirect(context.assignment().path() + "/announcements").notice(notice);
    }
}
