package stones.web.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URLEncoder;
import java.util.Map;
import java.util.Optional;
import stones.grader.FeedbackPolicy;
import stones.grader.SolutionWriter;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.proof.Solution;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.testcases.Words;
import stones.testcases.read.SuiteReader;
import stones.web.http.Access;
import stones.web.http.Refusal;
import stones.web.http.Reply;
import stones.web.http.Request;
import stones.web.http.Routes;
import stones.web.http.Secrets;

/** Reading notations for the board, and solving and checking any grid for staff. */
public final class BoardRoutes {
    private static final int GRID_AND_ANSWER = 2 * Judge.MAX_ANSWER_BYTES;

    public void register(Routes routes) {
        routes.post("/board/read", Access.PUBLIC, request -> Reply.json(Transcript.of(request.bytes())))
                .takingUpTo(Judge.MAX_ANSWER_BYTES);
        routes.post(
                        "/board/decode",
                        Access.PUBLIC,
                        request -> Reply.json(Map.of("text", BoardForm.text(request.bytes()))))
                .takingUpTo(Judge.MAX_ANSWER_BYTES);
        routes.form("/workbench", Access.STAFF, this::workbench, this::press).takingUpTo(GRID_AND_ANSWER);
        routes.post("/api/v1/solve", Access.STAFF, this::solve).takingUpTo(Judge.MAX_ANSWER_BYTES);
        routes.post("/api/v1/check", Access.STAFF, this::check).takingUpTo(GRID_AND_ANSWER);
    }

    /** A small grid may come in the address, so that reloading keeps it. */
    private Reply workbench(Request request) {
        Optional<Case> typed =
                request.query().optional("grid").map(SuiteReader::readGrid).map(Judge::asCase);
        return typed.isPresent()
                ? page(request, typed.get(), board(typed.get()))
                : request.page("board/workbench", Map.of());
    }

    private Reply press(Request request) throws IOException {
        Grid grid = SuiteReader.readGrid(request.form().raw("grid"));
        if (!request.form().has("do") && grid.cells() <= 400) {
            return Reply.redirect("/workbench?grid=" + URLEncoder.encode(grid.toString(), UTF_8));
        }
        Case typed = Judge.asCase(grid);
        Board.Result result =
                request.form().has("do") ? BoardForm.open(request, typed, Expect.EITHER) : Board.Result.NONE;
        return BoardForm.reply(request, board(typed), result, board -> page(request, typed, board));
    }

    private static Board board(Case typed) {
        String grid = typed.grid().toString();
        return Board.practice(typed, "/workbench", "workbench/" + Secrets.hash(grid), Map.of("grid", grid));
    }

    private static Reply page(Request request, Case typed, Board board) {
        return request.page("board/typed", Map.of("typed", typed, "board", board));
    }

    private Reply solve(Request request) {
        boolean moves = request.query().flag("moves");
        Solution solution = Judge.solve(grid(request.json()));
        if (moves && solution.optimum() > Judge.MAX_MOVES) {
            throw new Refusal(
                    413,
                    "This grid takes " + Words.count(solution.optimum(), "move") + ", past the limit of "
                            + Words.number(Judge.MAX_MOVES)
                            + " in a reply. Ask without moves, or use stones solve --moves.");
        }
        return solution(solution, moves);
    }

    public static Reply solution(Solution solution, boolean moves) {
        return Reply.stream("application/json", out -> {
            try (JsonGenerator json = Json.MAPPER.createGenerator(out)) {
                json.writeStartObject();
                json.writeNumberField("optimum", solution.optimum());
                SolutionWriter.fields(solution, moves, true, json);
                json.writeEndObject();
            }
        });
    }

    private Reply check(Request request) {
        JsonNode body = request.json();
        if (!body.hasNonNull("answer")) {
            throw Refusal.invalid("The answer is missing. Give a string, a number or a list of moves.");
        }
        Expect expect = body.hasNonNull("expect") ? Expect.named(text(body.get("expect"))) : Expect.EITHER;
        return Reply.json(Judge.grade(
                Judge.asCase(grid(body)),
                expect,
                FeedbackPolicy.EVERYTHING,
                text(body.get("answer")).getBytes(UTF_8)));
    }

    private static Grid grid(JsonNode body) {
        if (!body.hasNonNull("grid")) {
            throw Refusal.invalid("The grid is missing. Give it like \"grid\": [[2,0],[1,1]].");
        }
        return SuiteReader.readGrid(text(body.get("grid")));
    }

    private static String text(JsonNode value) {
        return value.isTextual() ? value.asText() : value.toString();
    }
}
