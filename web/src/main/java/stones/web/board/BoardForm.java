package stones.web.board;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.Reader;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Function;
import stones.grader.FeedbackPolicy;
import stones.grader.answer.Expect;
import stones.testcases.Case;
import stones.testcases.file.InputFile;
import stones.testcases.file.TextReader;
import stones.web.http.Reply;
import stones.web.http.Request;

/** Answers the buttons of a board's form, for the page's script and for a browser without scripts alike. */
public final class BoardForm {
    public enum Button {
        CHECK,
        HINT,
        SOLUTION,
        PROOF
    }

    private BoardForm() {}

    public static Button pressed(Request request) {
        return request.form().choice("do", Button.class).orElse(Button.CHECK);
    }

    /** A chosen file is taken in place of the text box. */
    public static byte[] answer(Request request) throws IOException {
        List<InputFile> files = request.files();
        return files.isEmpty()
                ? request.form().raw("answer").getBytes(UTF_8)
                : files.get(0).bytes();
    }

    /** An answer's bytes as the reader sees them, so that lines and columns agree with its messages. */
    public static String text(byte[] answer) {
        StringWriter text = new StringWriter();
        try (Reader reader = new TextReader(new ByteArrayInputStream(answer))) {
            reader.transferTo(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    /** For a case that has no secrets from the caller. */
    public static Board.Result open(Request request, Case shown, Expect expect) throws IOException {
        return switch (pressed(request)) {
            case CHECK -> Board.Result.of(Judge.grade(shown, expect, FeedbackPolicy.EVERYTHING, answer(request)));
            case HINT -> new Board.Result(null, Judge.hint(shown, answer(request)), null, null);
            case SOLUTION, PROOF -> new Board.Result(null, null, Lesson.of(Judge.solve(shown.grid())), null);
        };
    }

    /** The result alone for a script, or the whole page again. */
    public static Reply reply(Request request, Board board, Board.Result result, Function<Board, Reply> page)
            throws IOException {
        return request.wantsJson() ? Reply.json(result) : page.apply(board.showing(text(answer(request)), result));
    }
}
