package stones.web.assignment;

import gg.jte.generated.precompiled.assignment.JteSectionsGenerated;
import java.time.ZoneId;
import java.util.SortedMap;
import stones.web.course.CourseRoles;
import stones.web.http.Fields;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Route;
import stones.web.http.Routes;

/** The page and the API route for the sections' own windows. */
public record SectionRoutes(SectionService sections, CourseRoles<AssignmentContext> roles) {
    public record SectionsView(AssignmentContext context, SortedMap<String, Integer> sizes) {}

    public void register(Routes routes) {
        Route.Handler<AssignmentContext> set =
                ChangeForm.handler(this::set, "section", "opensAt", "dueAt", "closesAt", "reason");
        routes.form(AssignmentRoutes.PAGE + "/sections", roles.instructor(), this::page, set);
        routes.put(AssignmentRoutes.API + "/sections", roles.instructor(), set);
    }

    private Reply page(Request request, AssignmentContext context) {
        return Reply.page(
                JteSectionsGenerated::render, new SectionsView(context, sections.sizes(context.assignment())));
    }

    private ChangeEffect set(Request request, Fields fields, ChangeRequest change) {
        ZoneId zone = change.zone();
        var times = new SectionService.SectionTimes(
                AssignmentForm.moment(fields, "opensAt", zone),
                AssignmentForm.deadline(fields, "dueAt", zone),
                AssignmentForm.deadline(fields, "closesAt", zone));
        return sections.set(change, fields.required("section", 200), times);
    }
}
