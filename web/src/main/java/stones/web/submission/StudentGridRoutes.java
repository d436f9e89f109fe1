package stones.web.submission;

import gg.jte.generated.precompiled.submission.JteStudentGridGenerated;
import java.io.IOException;
import java.util.Map;
import stones.grader.answer.Expect;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentRoutes;
import stones.web.assignment.CaseWithGrid;
import stones.web.assignment.GridService;
import stones.web.assignment.ProgressService;
import stones.web.board.Board;
import stones.web.board.BoardForm;
import stones.web.board.LimitedGrader;
import stones.web.course.CourseRoles;
import stones.web.course.Member;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** One student's grid, for staff. They can open it before the student has answered. */
public record StudentGridRoutes(GridService grids, ProgressService progress, CourseRoles<AssignmentContext> roles) {
    public record GridView(Assignment assignment, Member student, CaseWithGrid shown, Board board) {}

    public void register(Routes routes) {
        routes.form(
                        AssignmentRoutes.PAGE + "/students/{login}/cases/{case}",
                        roles.staff(),
                        this::page,
                        this::pressButton)
                .takingUpTo(LimitedGrader.MAX_ANSWER_BYTES);
    }

    private Reply page(Request request, AssignmentContext context) {
        return Reply.page(JteStudentGridGenerated::render, load(request, context.assignment()));
    }

    private Reply pressButton(Request request, AssignmentContext context) throws IOException {
        GridView view = load(request, context.assignment());
        BoardForm form = BoardForm.parse(request);
        Board.Result result = new LimitedGrader(request.permit())
                .respond(form.button(), view.shown.asCase(), Expect.EITHER, form.answer());
        return request.wantsJson()
                ? Reply.json(result)
                : Reply.page(
                        JteStudentGridGenerated::render,
                        new GridView(
                                view.assignment, view.student, view.shown, view.board.showing(form.answer(), result)));
    }

    private GridView load(Request request, Assignment assignment) {
        Member student = progress.student(assignment, request.path("login"));
        CaseWithGrid shown = grids.current(assignment, student.id(), request.path("case"), request.permit());
        String path = assignment.path() + "/students/" + student.login() + "/cases/" + shown.name();
        return new GridView(
                assignment,
                student,
                shown,
                Board.of(
                        Board.Mode.WORKBENCH,
                        shown.asCase(),
                        Expect.EITHER,
                        path,
                        "grid" + path + "@" + shown.revision().id(),
                        true,
                        Map.of()));
    }
}
