package stones.web.report.agenda;

import gg.jte.generated.precompiled.report.agenda.JteAgendaGenerated;
import gg.jte.generated.precompiled.report.agenda.JteNewsGenerated;
import java.util.List;
import stones.web.assignment.progress.ListedAssignment;
import stones.web.common.Caller;
import stones.web.course.CourseAccess;
import stones.web.course.CoursePages;
import stones.web.course.CourseService;
import stones.web.course.NewCourseForm;
import stones.web.http.Access;
import stones.web.http.Choice;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The page that lists a person's courses under their agenda, and on which an admin creates a course. */
public record AgendaRoutes(AgendaService agenda, NewsService news, CourseService courses) {
    public record AgendaView(
            NewsService.News news,
            List<ListedAssignment> due,
            List<AgendaService.Task> tasks,
            List<CourseAccess> courses,
            List<Choice> zones) {}

    public void register(Routes routes) {
        routes.get("/courses", Access.SIGNED_IN, this::page);
        routes.get(
                "/news",
                Access.SIGNED_IN,
                (request, caller) -> Reply.page(JteNewsGenerated::render, news.of(courses.list(caller))));
        routes.post("/courses", Access.ADMIN, this::create).postedFrom(this::page);
    }

    private Reply create(Request request, Caller admin) {
        NewCourseForm form = NewCourseForm.parse(request);
        return Reply.redirect(courses.create(admin, form.slug(), form.title(), form.zone())
                .course()
                .path());
    }

    private Reply page(Request request, Caller caller) {
        List<CourseAccess> visible = courses.list(caller);
        List<AgendaService.Task> tasks = visible.stream()
                .filter(CourseAccess::isStaff)
                .flatMap(access -> agenda.tasks(access).stream())
                .toList();
        return Reply.page(
                JteAgendaGenerated::render,
                new AgendaView(news.of(visible), agenda.due(visible), tasks, visible, CoursePages.zoneChoices("UTC")));
    }
}
