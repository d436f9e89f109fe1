package stones.web.lti.launch;

import static java.util.Objects.requireNonNull;

import gg.jte.generated.precompiled.lti.JteFirstLaunchGenerated;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import stones.testcases.Names;
import stones.web.assignment.TimeInput;
import stones.web.common.Caller;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseRoles;
import stones.web.course.CourseRoutes;
import stones.web.course.CourseService;
import stones.web.http.Access;
import stones.web.http.Choice;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.lti.link.CourseLinkService;

/** The page on which an instructor's first launch links a course or creates one. */
public record FirstLaunchRoutes(
        LaunchService launches, FirstLaunchService firstLaunch, CourseService courses, CourseLinkService links) {
    static final String PAGE = FirstLaunchService.PATH + "{secret}";

    /** The title and the slug are the LMS's, as a suggestion. */
    public record FirstLaunchView(String title, String slug, FirstLaunchService.Choices choices) {
        public List<Choice> zones() {
            return CourseRoutes.zoneChoices(zone());
        }

        public String zone() {
            return choices.lastTerm().map(Course::timeZone).orElse("UTC");
        }

        public List<Choice> unlinked() {
            return choices.unlinked().stream().map(FirstLaunchView::choice).toList();
        }

        public List<Choice> sources() {
            return Stream.concat(
                            Stream.of(new Choice("", "None")),
                            choices.taught().stream().map(FirstLaunchView::choice))
                    .toList();
        }

        private static Choice choice(Course course) {
            return Choice.explained(course.slug(), course.title());
        }
    }

    public void register(Routes routes) {
        routes.form(PAGE, Access.SIGNED_IN, this::page, this::choose);
    }

    private Reply page(Request request, Caller caller) {
        Launch launch = launches.pending(caller, request.path("secret"));
        String title = launch.course().title();
        return Reply.page(
                JteFirstLaunchGenerated::render,
                new FirstLaunchView(
                        title,
                        Names.slug(launch.courseLabel(), Names.slug(title, "")),
                        firstLaunch.choices(caller, launch)));
    }

    private Reply choose(Request request, Caller caller) {
        Launch launch = launches.pending(caller, request.path("secret"));
        Course course = request.form().has("course") ? link(request, launch) : create(request, caller, launch);
        return LaunchRoutes.redirect(launches.destination(launch, caller.id(), course));
    }

    private Course link(Request request, Launch launch) {
        CourseAccess access = taught(request, "course");
        links.link(access, launch.course());
        return access.course();
    }

    private Course create(Request request, Caller caller, Launch launch) {
        Fields form = request.form();
        ZoneId zone = CourseRoutes.zone(form, "UTC");
        // The old openings have passed, and keeping them would open an exam at once.
        Optional<FirstLaunchService.Copying> copying = form.optional("copyFrom")
                .map(slug -> new FirstLaunchService.Copying(
                        taught(request, "copyFrom"),
                        requireNonNull(TimeInput.parse(
                                        form.label("firstOpening"), form.required("firstOpening", 100), zone, false)
                                .time())));
        return firstLaunch.create(
                caller,
                launch,
                new FirstLaunchService.NewCourse(form.slug("slug"), form.required("title", 200), zone),
                copying,
                request.permit());
    }

    private CourseAccess taught(Request request, String field) {
        return CourseRoles.in(courses, sent -> sent.form().slug(field))
                .instructor()
                .admit(request);
    }
}
