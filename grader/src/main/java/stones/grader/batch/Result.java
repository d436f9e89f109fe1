package stones.grader.batch;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.grader.NoAnswer;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.testcases.Names;

/**
 * The result of one case for one student: a verdict, or the reason why there is none.
 *
 * @param status the name of a verdict or of a {@link NoAnswer}
 * @param millis how long the program ran, if there was one
 */
public record Result(
        String student,
        String caseName,
        String label,
        Grid grid,
        String status,
        String message,
        @Nullable Feedback feedback,
        @Nullable Long millis) {
    static Result graded(String student, Case against, Feedback feedback, @Nullable Long millis) {
        return new Result(
                student,
                against.name(),
                against.label(),
                against.grid(),
                feedback.verdict().name(),
                feedback.message(),
                feedback,
                millis);
    }

    static Result failed(String student, Case against, NoAnswer failure, String message, @Nullable Long millis) {
        return new Result(
                student, against.name(), against.label(), against.grid(), failure.name(), message, null, millis);
    }

    String shownName() {
        return Names.shown(caseName, label);
    }

    /** Whoever runs a program needs the grid on which it failed, to try it again. */
    boolean showsGrid() {
        return millis != null && !accepted();
    }

    public boolean accepted() {
        return feedback != null && feedback.accepted();
    }

    ObjectNode json() {
        ObjectNode json = Json.MAPPER.createObjectNode();
        if (!student.isEmpty()) {
            json.put("student", student);
        }
        json.put("case", caseName);
        if (!label.equals(caseName)) {
            json.put("label", label);
        }
        json.put("verdict", status).put("message", message);
        if (feedback != null) {
            json.setAll(Json.MAPPER.<ObjectNode>valueToTree(feedback));
        }
        if (millis != null) {
            json.put("millis", millis);
        }
        return showsGrid() ? json.putPOJO("grid", grid) : json;
    }

    List<String> csvRow() {
        return List.of(student, caseName, status, message);
    }
}
