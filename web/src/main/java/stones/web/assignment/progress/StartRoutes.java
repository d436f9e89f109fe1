package stones.web.assignment.progress;

import static java.util.Objects.requireNonNull;

import java.time.Instant;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.course.CourseRoles;
import stones.web.grading.Window;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The Start button of a timed assignment. */
public record StartRoutes(StartService starts, CourseRoles<AssignmentContext> beforeStart) {
    private record StartJson(Instant startedAt, Instant endsAt) {}

    public void register(Routes routes) {
        routes.post(AssignmentPages.PAGE + "/start", beforeStart.student(), this::start)
                .framed()
                .urgent();
        routes.post(AssignmentPages.API + "/start", beforeStart.student(), this::start)
                .urgent();
    }

    private Reply start(Request request, AssignmentContext context) {
        Window window = starts.start(context, request.permit());
        return request.isApi()
                ? Reply.json(new StartJson(window.start().orElseThrow(), requireNonNull(window.closesAt())))
                : Reply.redirect(context.assignment().path());
    }
}
