package stones.web.practice;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import stones.grader.FeedbackPolicy;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.testcases.Limits;
import stones.testcases.read.BundledSuite;
import stones.web.board.Board;
import stones.web.board.BoardForm;
import stones.web.board.Judge;
import stones.web.http.Access;
import stones.web.http.Paging;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;

/** The home page and the practice suites: pages and API. */
public record PracticeRoutes(Practice practice) {
    private static final int CASES_A_PAGE = 60;

    public void register(Routes routes) {
        routes.get("/", Access.PUBLIC, this::home);
        routes.get("/practice/{suite}", Access.PUBLIC, this::suite);
        routes.form("/practice/{suite}/{case}", Access.PUBLIC, this::show, this::press)
                .takingUpTo(Judge.MAX_ANSWER_BYTES);

        routes.get("/api/v1/practice", Access.PUBLIC, request -> Reply.json(Map.of("suites", practice.suites())));
        routes.get("/api/v1/practice/{suite}", Access.PUBLIC, this::cases);
        routes.post(
                        "/api/v1/practice/{suite}/{case}",
                        Access.PUBLIC,
                        request -> Reply.json(Judge.grade(
                                find(request).shown(), Expect.EITHER, FeedbackPolicy.EVERYTHING, request.bytes())))
                .takingUpTo(Judge.MAX_ANSWER_BYTES);
    }

    private Reply home(Request request) {
        String suite = BundledSuite.CLASSIC.id();
        Practice.Placed first =
                practice.find(suite, practice.cases(suite, 0, 1).get(0).name());
        return request.page(
                "practice/home", Map.of("board", board(first), "next", next(first), "suites", practice.suites()));
    }

    private Reply suite(Request request) {
        Practice.Listing suite = practice.suite(request.path("suite"));
        Paging paging = Paging.of(request, suite.size(), CASES_A_PAGE, "/practice/" + suite.name());
        return request.page(
                "practice/suite",
                Map.of(
                        "suite",
                        suite,
                        "cases",
                        practice.cases(suite.name(), paging.offset(), paging.size()),
                        "paging",
                        paging));
    }

    private Reply cases(Request request) {
        record Shown(String name, String label, Grid grid) {}
        List<Case> cases = practice.cases(request.path("suite"), 0, Limits.CASES);
        return Reply.json(Map.of(
                "name",
                request.path("suite"),
                "cases",
                cases.stream()
                        .map(each -> new Shown(each.name(), each.label(), each.grid()))
                        .toList()));
    }

    private Reply show(Request request) {
        Practice.Placed placed = find(request);
        return page(request, placed, board(placed));
    }

    private Reply press(Request request) throws IOException {
        Practice.Placed placed = find(request);
        Board.Result result = BoardForm.open(request, placed.shown(), Expect.EITHER);
        return BoardForm.reply(request, board(placed), result, board -> page(request, placed, board));
    }

    private Reply page(Request request, Practice.Placed placed, Board board) {
        return request.page("practice/case", Map.of("placed", placed, "board", board, "next", next(placed)));
    }

    private Practice.Placed find(Request request) {
        return practice.find(request.path("suite"), request.path("case"));
    }

    /** The next case's address, or the suite's after the last. */
    private String next(Practice.Placed placed) {
        String suite = placed.suite().name();
        return "/practice/" + suite
                + practice.cases(suite, placed.place() + 1, 1).stream()
                        .map(next -> "/" + next.name())
                        .collect(joining());
    }

    private static Board board(Practice.Placed placed) {
        String key = "practice/" + placed.suite().name() + "/" + placed.shown().name();
        return Board.practice(placed.shown(), "/" + key, key, Map.of());
    }
}
