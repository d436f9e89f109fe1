package stones.web.lti.launch;

import gg.jte.generated.precompiled.lti.JteChooseGenerated;
import gg.jte.generated.precompiled.lti.JteChosenGenerated;
import java.net.URI;
import java.util.List;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentForm;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.AssignmentService;
import stones.web.assignment.AssignmentService.NewAssignment;
import stones.web.common.remote.RemoteUrl;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CoursePages;
import stones.web.course.CourseRoles;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.lti.platform.Lti;
import stones.web.suite.SuiteService;

/** The pages on which the assignment for a link in the LMS is picked. An instructor can also create it there. */
public record DeepLinkRoutes(
        LaunchService launches,
        DeepLinkService deepLinks,
        AssignmentService assignments,
        SuiteService suites,
        CourseRoles<CourseAccess> roles) {
    private static final String PAGE = CoursePages.PAGE + DeepLinkService.PATH + "{secret}";

    public record ChoiceView(CourseAccess access, List<Assignment> assignments, String newPath) {}

    public void register(Routes routes) {
        routes.form(PAGE, roles.instructorOrDesigner(), this::page, this::pick).framed();
        routes.form(PAGE + "/new", roles.instructor(), this::newPage, this::create)
                .framed();
    }

    private Reply newPage(Request request, CourseAccess access) {
        return AssignmentPages.newAssignment(request, suites, access);
    }

    private Reply page(Request request, CourseAccess access) {
        pending(request, access);
        Course course = access.course();
        return Reply.page(
                JteChooseGenerated::render,
                new ChoiceView(
                        access,
                        assignments.all(course),
                        course.path() + DeepLinkService.PATH + request.path("secret") + "/new"));
    }

    private Reply pick(Request request, CourseAccess access) {
        return answer(
                request,
                pending(request, access),
                assignments.get(access, request.form().text("assignment")).assignment());
    }

    private Reply create(Request request, CourseAccess access) {
        Launch launch = pending(request, access);
        NewAssignment wanted =
                AssignmentForm.parseNew(request.form(), access.course().zone());
        return AssignmentForm.confirmPastTimes(
                        request,
                        access.course(),
                        () -> assignments.aboutPastTimes(assignments.create(access, wanted, true, request.permit())))
                .orElseGet(() -> answer(request, launch, assignments.create(access, wanted, false, request.permit()))
                        .showingASecret());
    }

    private Launch pending(Request request, CourseAccess access) {
        Launch launch = launches.pending(access.caller(), request.path("secret"));
        deepLinks.request(launch, access.course());
        return launch;
    }

    private Reply answer(Request request, Launch launch, Assignment chosen) {
        DeepLinkService.Answer answer = deepLinks.answer(launch, chosen, request.absoluteUrl(Lti.LAUNCH_PATH));
        return Reply.page(JteChosenGenerated::render, answer).postingTo(RemoteUrl.origin(URI.create(answer.url())));
    }
}
