package stones.web.report.overview;

import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.databind.node.ObjectNode;
import gg.jte.generated.precompiled.report.overview.JteCourseGenerated;
import gg.jte.generated.precompiled.report.overview.JteStaffGenerated;
import gg.jte.generated.precompiled.report.overview.JteStartGenerated;
import gg.jte.generated.precompiled.report.overview.JteStudentProgressGenerated;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentJson;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.AssignmentService;
import stones.web.assignment.grid.CaseWithGrid;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.program.GroupsService;
import stones.web.assignment.progress.HistoryForm;
import stones.web.assignment.progress.ListedAssignment;
import stones.web.assignment.progress.ProgressJson;
import stones.web.assignment.progress.ProgressService;
import stones.web.course.AuditEntry;
import stones.web.course.CourseAccess;
import stones.web.course.CoursePages;
import stones.web.course.CourseRoles;
import stones.web.course.CourseService;
import stones.web.course.Member;
import stones.web.course.SectionFilter;
import stones.web.grading.Attempt;
import stones.web.grading.ClassStatus;
import stones.web.grading.StudentProgress;
import stones.web.grading.StudentProgress.Reader;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.submission.SentSource;
import stones.web.submission.SourceService;
import stones.web.submission.program.ProgramService;
import stones.web.submission.program.QueueService;
import stones.web.submission.program.ShownProgram;
import stones.web.submission.question.Question;
import stones.web.submission.question.QuestionService;

/** A course's list of assignments, an assignment's own page, and a student's progress, each as the caller's role sees it. Its roles admit a student before the start, so it must itself hold the grids back. */
public record OverviewRoutes(
        AssignmentService assignments,
        ProgressService progress,
        GridService grids,
        StatisticsService statistics,
        SourceService sources,
        ProgramService programs,
        QueueService queue,
        GroupsService groups,
        CourseService courses,
        QuestionService questions,
        CourseRoles<CourseAccess> courseRoles,
        CourseRoles<AssignmentContext> roles) {
    private static final String PAGE = AssignmentPages.PAGE;
    private static final String API = AssignmentPages.API;
    private static final int PROGRAMS_PER_PAGE = 25;

    /**
     * The page that shows one student's progress on an assignment.
     *
     * @param student empty where callers look at their own
     * @param asStudent whether staff are shown only what the student sees
     */
    public record ProgressView(
            AssignmentContext context,
            StudentProgress progress,
            HistoryForm history,
            List<CaseWithGrid> cases,
            Optional<ProgramList> programs,
            List<AuditEntry> changes,
            Optional<SentSource> source,
            List<Question> questions,
            Optional<Member> student,
            boolean asStudent) {}

    /** One page of a student's programs, newest first. */
    public record ProgramList(List<ShownProgram> shown, Paging paging) {}

    public record StartView(AssignmentContext context, StudentProgress progress, HistoryForm history) {}

    /** Only staff are given the statuses of the whole class, which are by the assignment's slug. */
    public record CourseView(
            CourseAccess access,
            List<ListedAssignment> assignments,
            Map<String, ClassStatus> statuses,
            boolean awaitsAdmission) {}

    /** How many milliseconds are left until each moment, where there is one. */
    private record ClockJson(@Nullable Long later, @Nullable Long closed, long daysLate) {}

    public record StaffView(
            AssignmentContext context,
            StudentProgress progress,
            ClassStatus status,
            Statistics statistics,
            int sourceSenders,
            SectionFilter filter,
            List<String> warnings,
            Optional<QueueService.AssignmentQueue> queue,
            Optional<GroupsService.Rejudge> rejudge) {}

    public void register(Routes routes) {
        routes.get(CoursePages.PAGE, courseRoles.member(), this::coursePage).framed();
        routes.get(PAGE, roles.member(), this::assignmentPage).framed();
        routes.get(PAGE + "/clock", roles.member(), this::clock);
        routes.get(PAGE + "/students/{login}", roles.staff(), this::studentProgress);

        routes.get(PAGE + "/sources.zip", roles.staff(), this::downloadSources);

        routes.get(CoursePages.API + "/assignments", courseRoles.member(), this::list);
        routes.get(API, roles.member(), this::assignment);
        routes.get(API + "/statistics", roles.staff(), this::statistics);
        routes.get(API + "/sources.zip", roles.staff(), this::downloadSources);
        routes.get(API + "/standing", roles.member(), this::ownProgress);
        routes.get(API + "/students/{login}", roles.staff(), this::studentProgress);
    }

    private Reply coursePage(Request request, CourseAccess access) {
        List<ListedAssignment> listed = assignments.list(access).stream()
                .map(each -> new ListedAssignment(each, progress.own(new AssignmentContext(access, each))))
                .toList();
        Map<String, ClassStatus> statuses = listed.stream()
                .filter(each -> access.isStaff())
                .map(ListedAssignment::assignment)
                .collect(toMap(Assignment::slug, progress::classStatus));
        return Reply.page(
                JteCourseGenerated::render,
                new CourseView(access, listed, statuses, assignments.awaitsAdmission(access)));
    }

    /** An open page asks for this again and again, so that it follows an extension. */
    private Reply clock(Request request, AssignmentContext context) {
        StudentProgress own = progress.clockOf(context);
        return Reply.json(new ClockJson(
                own.millisUntilLater().orElse(null), own.millisUntilClosed().orElse(null), own.daysLateNow()));
    }

    private Reply list(Request request, CourseAccess access) {
        Stream<ObjectNode> json =
                assignments.list(access).stream().map(each -> AssignmentJson.of(each, access.isStaff()));
        return Reply.json(Map.of("assignments", json.toList()));
    }

    private Reply assignmentPage(Request request, AssignmentContext context) {
        if (!context.access().isStaff() || request.query().flag("asStudent")) {
            return ownProgress(request, context);
        }
        SectionFilter filter =
                courses.sectionFilter(context.access().course(), request.query().line("section", 200));
        Statistics figures = statistics.of(context.assignment(), filter, request.permit());
        List<String> warnings = assignments.warnings(context.assignment(), request.permit());
        return Reply.page(
                JteStaffGenerated::render,
                new StaffView(
                        context,
                        progress.own(context),
                        progress.classStatus(context.assignment()),
                        figures,
                        sources.countSenders(context.assignment()),
                        filter,
                        warnings,
                        Optional.of(context.assignment())
                                .filter(Assignment::takesPrograms)
                                .map(queue::of),
                        groups.rejudge(context.assignment())));
    }

    private Reply assignment(Request request, AssignmentContext context) {
        boolean staff = context.access().isStaff();
        ObjectNode json = AssignmentJson.of(context.assignment(), staff);
        return Reply.json(
                staff ? json.putPOJO("warnings", assignments.warnings(context.assignment(), request.permit())) : json);
    }

    private Reply statistics(Request request, AssignmentContext context) {
        SectionFilter filter =
                courses.sectionFilter(context.access().course(), request.query().line("section", 200));
        return Reply.json(statistics.of(context.assignment(), filter, request.permit()));
    }

    private Reply downloadSources(Request request, AssignmentContext context) {
        return Reply.zip(
                context.assignment().fileName() + "-sources",
                out -> sources.writeZip(context.assignment(), request.permit(), out));
    }

    private Reply ownProgress(Request request, AssignmentContext context) {
        return showProgress(request, context, Optional.empty());
    }

    private Reply studentProgress(Request request, AssignmentContext context) {
        Member student = progress.student(context.assignment(), request.path("login"));
        return showProgress(request, context, Optional.of(student));
    }

    private ProgramList programList(Request request, String path, Assignment assignment, StudentProgress shown) {
        List<Long> newestFirst = shown.programs().stream()
                .map(Attempt::id)
                .sorted(Comparator.reverseOrder())
                .toList();
        Paging paging = Paging.of(request, newestFirst.size(), PROGRAMS_PER_PAGE, path);
        return new ProgramList(programs.shown(assignment, paging.slice(newestFirst), shown), paging);
    }

    private Reply showProgress(Request request, AssignmentContext context, Optional<Member> student) {
        Assignment assignment = context.assignment();
        long id = student.map(Member::id).orElse(context.callerId());
        boolean asStudent = request.query().flag("asStudent");
        Reader reader = student.isPresent() && !asStudent ? Reader.STAFF : Reader.STUDENT;
        StudentProgress shown = progress.of(assignment, id, reader);
        List<AuditEntry> changes = progress.changes(context, id, shown);
        if (request.isApi()) {
            return Reply.json(ProgressJson.of(shown, changes));
        }
        String path = assignment.path()
                + student.map(who -> "/students/" + who.login()).orElse("")
                + (asStudent ? "?asStudent=true" : "");
        HistoryForm history = HistoryForm.read(request, path, progress, assignment, id, shown, Optional.empty());
        // Staff who look at their own page see the grids, so that they can try the assignment.
        if (shown.hidesGrids() && (student.isPresent() || !context.access().isStaff())) {
            return Reply.page(JteStartGenerated::render, new StartView(context, shown, history));
        }
        boolean takesPrograms = assignment.takesPrograms();
        List<CaseWithGrid> cases = takesPrograms ? List.of() : grids.current(assignment, id, request.permit());
        Optional<SentSource> source = takesPrograms && student.isEmpty()
                ? Optional.empty()
                : sources.latest(assignment, id, request.permit());
        ProgressView view = new ProgressView(
                context,
                shown,
                history,
                cases,
                takesPrograms ? Optional.of(programList(request, path, assignment, shown)) : Optional.empty(),
                changes,
                source,
                questions.ofStudent(assignment.id(), id),
                student,
                asStudent);
        return Reply.page(JteStudentProgressGenerated::render, view);
    }
}
