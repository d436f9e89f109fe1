package stones.web.correction;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import gg.jte.generated.precompiled.correction.JteCourseSettingsGenerated;
import gg.jte.generated.precompiled.correction.JteCourseSettingsPreviewGenerated;
import java.util.List;
import stones.web.assignment.ChangeEffect;
import stones.web.course.Course;
import stones.web.course.CourseAccess;
import stones.web.course.CourseRoles;
import stones.web.course.CourseRoutes;
import stones.web.http.Choice;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The form and the API route for a course's settings. */
public record CourseSettingsRoutes(CourseSettingsService settings, CourseRoles<CourseAccess> roles) {
    public record SettingsView(CourseAccess access, List<Choice> zones) {}

    public record PreviewView(Course course, ChangeEffect effect, Fields fields) {}

    /** A correction's reply leaves the assignment out of each grade, since it concerns only one. */
    private record GradeJson(
            String assignment, @JsonUnwrapped ChangeEffect.GradeChange grade) {}

    private record ChangedJson(
            @JsonUnwrapped Course course, String summary, List<GradeJson> changes, List<String> warnings) {}

    public void register(Routes routes) {
        routes.form(CourseRoutes.PAGE + "/settings", roles.instructor(), this::page, this::change);
        routes.put(CourseRoutes.API, roles.instructor(), this::change);
    }

    private Reply page(Request request, CourseAccess access) {
        Course course = access.course();
        return Reply.page(
                JteCourseSettingsGenerated::render,
                new SettingsView(access, CourseRoutes.zoneChoices(course.timeZone())));
    }

    private Reply change(Request request, CourseAccess access) {
        Fields fields = request.fields("title", "timeZone", "trustAssistants");
        Course old = access.course();
        String title = fields.has("title") ? fields.required("title", 200) : old.title();
        Course changed = new Course(
                old.id(),
                old.slug(),
                title,
                CourseRoutes.zone(fields, old.timeZone()).getId(),
                fields.flag("trustAssistants", old.trustAssistants()));
        boolean dryRun = request.isDryRun();
        ChangeEffect effect = settings.change(access, changed, dryRun, request.permit());
        if (request.isApi()) {
            List<GradeJson> grades = effect.changes().stream()
                    .map(each -> new GradeJson(each.assignment(), each))
                    .toList();
            return Reply.json(new ChangedJson(changed, effect.summary(), grades, effect.warnings()));
        }
        return dryRun
                ? Reply.page(JteCourseSettingsPreviewGenerated::render, new PreviewView(old, effect, fields))
                : Reply.redirect(old.path()).notice(effect.summary());
    }
}
