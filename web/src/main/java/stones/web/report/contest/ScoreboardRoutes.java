package stones.web.report.contest;

import gg.jte.generated.precompiled.report.contest.JteRowsGenerated;
import gg.jte.generated.precompiled.report.contest.JteScoreboardGenerated;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentPages;
import stones.web.assignment.progress.ProgressService;
import stones.web.course.CourseRoles;
import stones.web.course.Member;
import stones.web.grading.Scoreboard;
import stones.web.grading.StudentProgress;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The scoreboard's page, the part of it that the page fetches again and again, and a student's alias. */
public record ScoreboardRoutes(
        ScoreboardService scoreboards, ProgressService progress, CourseRoles<AssignmentContext> beforeStart) {
    private static final String PAGE = AssignmentPages.PAGE + "/scoreboard";
    private static final int ROWS_PER_PAGE = 50;

    /** The rows are one page of the board, with the viewer's own wherever it stands. */
    public record RowsView(
            ScoreboardService.Standings standings,
            List<Scoreboard.Row> rows,
            long viewer,
            Paging paging,
            boolean asStudent) {}

    public record BoardView(
            AssignmentContext context, StudentProgress progress, RowsView rows, Optional<Member> ownPlace) {}

    private record BoardJson(boolean frozen, List<Scoreboard.Row> rows) {}

    public void register(Routes routes) {
        routes.get(PAGE, beforeStart.studentOrStaff(), this::page).framed();
        routes.post(PAGE, beforeStart.student(), this::setAlias)
                .framed()
                .postedFrom(this::page)
                .repeatable();
        routes.get(
                PAGE + "/rows",
                beforeStart.studentOrStaff(),
                (request, context) -> Reply.page(JteRowsGenerated::render, rows(request, context)));
        routes.get(AssignmentPages.API + "/scoreboard", beforeStart.studentOrStaff(), this::json);
    }

    private Reply page(Request request, AssignmentContext context) {
        return Reply.page(
                JteScoreboardGenerated::render,
                new BoardView(
                        context,
                        progress.own(context),
                        rows(request, context),
                        scoreboards.ownPlace(context.access())));
    }

    private RowsView rows(Request request, AssignmentContext context) {
        boolean asStudent = request.query().flag("asStudent");
        ScoreboardService.Standings standings = scoreboards.standings(context, asStudent, request.permit());
        List<Scoreboard.Row> all = standings.board().rows();
        Paging paging = Paging.of(
                request, all.size(), ROWS_PER_PAGE, context.assignment().path() + "/scoreboard?asStudent=" + asStudent);
        int first = (paging.number() - 1) * ROWS_PER_PAGE;
        List<Scoreboard.Row> shown = IntStream.concat(
                        IntStream.range(first, Math.min(all.size(), first + ROWS_PER_PAGE)),
                        standings.board().placeOf(context.callerId()).stream())
                .sorted()
                .distinct()
                .mapToObj(all::get)
                .toList();
        return new RowsView(standings, shown, context.callerId(), paging, asStudent);
    }

    private Reply json(Request request, AssignmentContext context) {
        ScoreboardService.Standings standings =
                scoreboards.standings(context, request.query().flag("asStudent"), request.permit());
        return Reply.json(new BoardJson(standings.frozen(), standings.board().rows()));
    }

    private Reply setAlias(Request request, AssignmentContext context) {
        String alias = request.form().line("alias", Member.MAX_CHOSEN_NAME);
        scoreboards.setAlias(context.access(), alias);
        return Reply.redirect(context.assignment().path() + "/scoreboard")
                .notice(
                        alias.isEmpty()
                                ? "You appear under your own name."
                                : "You appear as " + alias + " on this course's scoreboards.");
    }
}
