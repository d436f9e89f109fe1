package stones.grader.batch;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import org.apache.commons.io.function.IOConsumer;
import stones.grader.Grader;
import stones.grader.NoAnswer;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Problem;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.file.InputFile;
import stones.testcases.file.TextReader;

/** Grades a file of JSON Lines, one answer a line. Only one line is in memory at a time, and a bad one stops nothing. */
public final class AnswerLines {
    /** The fields are the line's own, and there are none if it is no JSON object. */
    sealed interface Line {
        ObjectNode fields();
    }

    record Graded(ObjectNode fields, Case against, Result result) implements Line {}

    record Bad(ObjectNode fields, Problem problem) implements Line {}

    private final InputFile file;
    private final Suite suite;
    private final Grader grader;
    private final CaseNames names;
    private final Map<String, Case> cases = new HashMap<>();

    public AnswerLines(InputFile file, Suite suite, Grader grader) {
        this.file = file;
        this.suite = suite;
        this.grader = grader;
        suite.cases().forEach(each -> cases.put(each.name(), each));
        names = new CaseNames(suite.cases(), Case::name, Case::label);
    }

    String suiteName() {
        return suite.name();
    }

    void forEach(IOConsumer<Line> listener) throws IOException {
        JsonLines.forEach(file, (text, number) -> listener.accept(grade(text, number)));
    }

    /** Gives the lines that are JSON objects, and grades none. */
    void forEachObject(Consumer<ObjectNode> listener) throws IOException {
        JsonLines.forEach(file, (text, number) -> {
            try {
                listener.accept(JsonLines.parse(text));
            } catch (BadInputException e) {
                // Grading reports this line.
            }
        });
    }

    private Line grade(String text, int number) {
        try {
            return grade(JsonLines.parse(text), number);
        } catch (BadInputException e) {
            return bad(JsonLines.JSON.createObjectNode(), number, String.valueOf(e.getMessage()));
        }
    }

    private Line grade(ObjectNode fields, int number) {
        if (!fields.hasNonNull("case") || !fields.has("answer")) {
            return bad(fields, number, "This line needs the keys \"case\" and \"answer\".");
        }
        Case against = names.find(text(fields.get("case"))).map(cases::get).orElse(null);
        if (against == null) {
            return bad(
                    fields, number, "There is no case " + Words.quote(text(fields.get("case"))) + ". Check the name.");
        }
        return new Graded(
                fields,
                against,
                fields.hasNonNull("answer")
                        ? Result.graded(
                                "", against, grader.grade(against, TextReader.encode(text(fields.get("answer")))), null)
                        : Result.failed("", against, NoAnswer.MISSING, "The answer is null.", null));
    }

    /** A string's own text, or any other value as JSON. */
    static String text(JsonNode value) {
        return value.isTextual() ? value.asText() : value.toString();
    }

    private Bad bad(ObjectNode fields, int number, String message) {
        return new Bad(fields, new Problem(file.name(), number, message));
    }
}
