package stones.web.suite;

import gg.jte.generated.precompiled.suite.JteSuiteCaseGenerated;
import java.io.IOException;
import java.util.Map;
import stones.grader.FeedbackPolicy;
import stones.grader.answer.Expect;
import stones.testcases.Case;
import stones.web.board.Board;
import stones.web.board.BoardForm;
import stones.web.board.LimitedGrader;
import stones.web.board.RawAnswer;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** A stored case on the board. Unlike the workbench it takes no grid from the request, so assistants may use it. */
public record SuiteBoardRoutes(SuiteService suites, SuiteRoles roles) {
    public record CaseView(SuiteOwner owner, StoredSuite suite, Case shown, Board board) {
        CaseView showing(RawAnswer answer, Board.Result result) {
            return new CaseView(owner, suite, shown, board.showing(answer, result));
        }
    }

    public void register(Routes routes) {
        routes.form(SuiteCaseRoutes.PAGE, roles.staff(), this::page, this::pressButton)
                .takingUpTo(LimitedGrader.MAX_ANSWER_BYTES);
    }

    private Reply page(Request request, SuiteOwner owner) {
        return Reply.page(JteSuiteCaseGenerated::render, view(request, owner));
    }

    private Reply pressButton(Request request, SuiteOwner owner) throws IOException {
        CaseView view = view(request, owner);
        BoardForm form = BoardForm.parse(request);
        if (!view.board().aids() && form.button() != Board.Button.CHECK) {
            throw Refusal.forbidden("Hints and solutions are not shown here to an assistant who is also a student.");
        }
        LimitedGrader grader = new LimitedGrader(request.permit());
        Board.Result result = view.board().aids()
                ? grader.respond(form.button(), view.shown(), Expect.EITHER, form.answer())
                : Board.Result.of(
                        grader.grade(view.shown(), Expect.EITHER, FeedbackPolicy.VERDICT_ONLY, form.answer()));
        return request.wantsJson()
                ? Reply.json(result)
                : Reply.page(JteSuiteCaseGenerated::render, view.showing(form.answer(), result));
    }

    private CaseView view(Request request, SuiteOwner owner) {
        StoredSuite suite = suites.get(owner, request.path("name"));
        Case shown = suites.getCase(suite, request.path("case"), request.permit());
        String action = owner.path("/suites/" + suite.name() + "/cases/" + shown.name());
        // With the grid in the key, a mended case does not open with the moves that were played on the old one.
        String key =
                "suite/" + owner.caller().id() + "/" + Secrets.hash(shown.grid().toString());
        boolean aids = roles.maySeeSolutions(owner.caller());
        return new CaseView(
                owner, suite, shown, Board.of(Board.Mode.WORKBENCH, shown, Expect.EITHER, action, key, aids, Map.of()));
    }
}
