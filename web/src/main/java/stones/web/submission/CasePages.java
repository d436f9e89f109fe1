package stones.web.submission;

import java.io.IOException;
import java.util.Map;
import stones.grader.answer.Expect;
import stones.web.assignment.AssignmentRoutes;
import stones.web.assignment.Revision;
import stones.web.assignment.Slot;
import stones.web.board.Board;
import stones.web.board.BoardForm;
import stones.web.board.Judge;
import stones.web.course.Role;
import stones.web.http.Access;
import stones.web.http.Refusal;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.http.Secrets;

/** The board for a graded case, and the replay of a submission. */
public record CasePages(Desks desks, Submissions submissions) {
    private static final String PAGES = AssignmentRoutes.PAGES;

    public void register(Routes routes) {
        routes.form(PAGES + "/cases/{case}", Access.SIGNED_IN, this::show, this::press)
                .takingUpTo(Judge.MAX_ANSWER_BYTES);
        routes.post(PAGES + "/cases/{case}/submit", Access.SIGNED_IN, this::submit)
                .takingUpTo(Judge.MAX_ANSWER_BYTES)
                .from(this::show);
        routes.form(PAGES + "/submissions/{id}", Access.SIGNED_IN, this::replay, this::explain)
                .takingUpTo(Judge.MAX_ANSWER_BYTES);
    }

    static void requireSolutionShown(Desk desk, Slot slot, Revision grid) {
        if (!desk.showsSolution(slot, grid.id())) {
            throw Refusal.forbidden("The solution to this case is not shown to you yet.");
        }
    }

    private Reply show(Request request) {
        Desks.Place place = desks.place(request);
        Desk desk = desks.own(place);
        Slot slot = desk.slot(request.path("case"));
        return page(request, place, desk, slot, board(request, desk, slot, desks.grid(desk, slot)));
    }

    private Reply press(Request request) throws IOException {
        Desks.Place place = desks.place(request);
        Desk desk = desks.own(place);
        Slot slot = desk.slot(request.path("case"));
        Revision grid = desks.grid(desk, slot);
        Board board = board(request, desk, slot, grid);
        Board.Result result;
        if (BoardForm.pressed(request) == BoardForm.Button.CHECK) {
            result = Judge.rehearse(grid.of(slot), board.expect(), BoardForm.answer(request))
                    .map(Board.Result::of)
                    .orElse(
                            Board.Result.remark(
                                    "This can be read, and breaks no rule. It is not submitted, and this says nothing of whether it is the fewest."));
        } else {
            requireSolutionShown(desk, slot, grid);
            result = BoardForm.open(request, grid.of(slot), board.expect());
        }
        return BoardForm.reply(request, board, result, shown -> page(request, place, desk, slot, shown));
    }

    private Reply submit(Request request) throws IOException {
        Desks.Place place = desks.place(request);
        byte[] answer = BoardForm.answer(request);
        // A double click repeats both the page's key and the answer. Going back and changing the answer repeats only
        // the key.
        String key = request.form().text("key") + Secrets.hash(answer);
        Receipt receipt = submissions.submit(
                place, request.path("case"), request.form().integer("revision", 1, Integer.MAX_VALUE, 0), key, answer);
        return Reply.redirect(place.assignment().path() + "/submissions/" + receipt.id())
                .notice("Your answer is stored. This page is your receipt.");
    }

    private static Board board(Request request, Desk desk, Slot slot, Revision grid) {
        String path = desk.assignment().path() + "/cases/" + slot.name();
        Map<String, String> hidden = Map.of("revision", String.valueOf(grid.number()), "key", Secrets.fresh());
        return new Board(
                grid.grid(),
                Judge.expectFor(grid.of(slot), desk.assignment().policy().expect()),
                path,
                request.caller().login() + path,
                Board.Mode.GRADED,
                desk.showsSolution(slot, grid.id()),
                hidden,
                "",
                Board.Result.NONE);
    }

    private static Reply page(Request request, Desks.Place place, Desk desk, Slot slot, Board board) {
        String obstacle = place.seat().role() == Role.STUDENT
                ? desk.obstacle(slot).orElse("")
                : "You are looking at this as a student would. Only students can submit.";
        return request.page(
                "submission/case", Map.of("desk", desk, "slot", slot, "board", board, "obstacle", obstacle));
    }

    private Reply replay(Request request) {
        Desks.Place place = desks.place(request);
        Submissions.Stored stored = submissions.get(place, request.pathId("id"));
        return replayPage(
                request,
                place,
                stored,
                stored.feedback()
                        .map(Board.Result::of)
                        .orElse(Board.Result.remark("The verdict is withheld until results are released.")));
    }

    private Reply explain(Request request) throws IOException {
        Desks.Place place = desks.place(request);
        Submissions.Stored stored = submissions.get(place, request.pathId("id"));
        requireSolutionShown(stored.desk(), stored.slot(), stored.revision());
        Board.Result result = BoardForm.open(request, stored.revision().of(stored.slot()), stored.expect());
        return request.wantsJson() ? Reply.json(result) : replayPage(request, place, stored, result);
    }

    private static Reply replayPage(
            Request request, Desks.Place place, Submissions.Stored stored, Board.Result result) {
        Board board = new Board(
                stored.revision().grid(),
                Expect.EITHER,
                place.assignment().path() + "/submissions/" + stored.entry().id(),
                "",
                Board.Mode.REPLAY,
                stored.desk().showsSolution(stored.slot(), stored.revision().id()),
                Map.of(),
                stored.answer().text(),
                result);
        return request.page(
                "submission/receipt",
                Map.of(
                        "desk",
                        stored.desk(),
                        "entry",
                        stored.entry(),
                        "login",
                        stored.login(),
                        "board",
                        board,
                        "staff",
                        place.seat().isStaff()));
    }
}
