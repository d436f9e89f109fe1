package stones.web.lti.launch;

import gg.jte.generated.precompiled.lti.JteNewWindowGenerated;
import java.util.Map;
import java.util.Optional;
import stones.web.assignment.AssignmentRoutes;
import stones.web.common.Caller;
import stones.web.common.Refusal;
import stones.web.course.CourseRoutes;
import stones.web.http.Access;
import stones.web.http.Cookies;
import stones.web.http.Frames;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.lti.platform.PlatformService;
import stones.web.remote.RemoteUrl;

/** Says which pages an LMS may frame after its launch, and opens the others in a window. It is registered after them. */
public record FrameRoutes(NewWindowService windows, PlatformService platforms) {
    private static final String ASSIGNMENT = AssignmentRoutes.PAGE;

    /** What a student needs for an assignment, and an instructor for placing one. */
    private static final String[] FRAMED = {
        CourseRoutes.PAGE,
        ASSIGNMENT,
        ASSIGNMENT + "/cases/{case}",
        ASSIGNMENT + "/cases/{case}/submit",
        ASSIGNMENT + "/answers",
        ASSIGNMENT + "/submissions/{id}",
        ASSIGNMENT + "/code",
        ASSIGNMENT + "/start",
        ASSIGNMENT + "/scoreboard",
        ASSIGNMENT + "/submissions/{id}/question",
        FirstLaunchRoutes.PAGE,
        DeepLinkRoutes.PAGE,
        DeepLinkRoutes.NEW_PAGE,
        Frames.NEW_WINDOW
    };

    public record NewWindowView(String action, String ticket) {}

    public void register(Routes routes) {
        routes.get(Frames.NEW_WINDOW, Access.SIGNED_IN, this::page);
        routes.post(Frames.NEW_WINDOW, Access.ANYONE, this::open).withoutFormToken();
        routes.allowFrames(this::origins, FRAMED);
    }

    /** Once the sign-in has ended, all that a frame shows is a page that says so. */
    private String origins(Request request) {
        return request.caller().isEmpty() && request.isFramed()
                ? platforms.origins()
                : request.launch().map(Caller.Launch::origins).orElse("");
    }

    private Reply page(Request request, Caller caller) {
        String action = RemoteUrl.withQuery(Frames.NEW_WINDOW, Map.of("next", request.nextPath()));
        return request.launch()
                .map(launch -> Reply.page(
                        JteNewWindowGenerated::render, new NewWindowView(action, windows.issue(caller, launch))))
                .orElseGet(() -> Reply.redirect(request.nextPath()));
    }

    private Reply open(Request request, Optional<Caller> caller) {
        // Otherwise another site could sign this browser in to an account of its own.
        if (!request.header("Sec-Fetch-Site").equals("same-origin")) {
            throw Refusal.forbidden("This form came from another site. Go back to the LMS and open the link again.");
        }
        return Reply.redirect(request.nextPath())
                .cookie(Cookies.launchSignIn(windows.redeem(request.form().text("ticket"), request.clientAddress())));
    }
}
