package stones.grader.export;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.Outcome;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.Json;
import stones.testcases.read.SuiteReader;

/** The external grader that a {@link PrairieLearnPackage} starts. It prints results.json. */
public final class PrairieLearnGrader {
    private PrairieLearnGrader() {}

    /** The arguments are the job's folder and the kind of answer. */
    public static void main(String[] args) throws IOException {
        Path job = Path.of(args[0]);
        JsonNode data = Json.MAPPER.readTree(job.resolve("data/data.json").toFile());
        Grid grid = SuiteReader.readGrid(data.at("/params/grid").toString());
        Path file = job.resolve("student/answer.txt");
        try (InputStream answer = Files.exists(file) ? Files.newInputStream(file) : InputStream.nullInputStream()) {
            Feedback feedback = new Grader(Expect.named(args[1]), FeedbackPolicy.VERDICT_ONLY)
                    .grade(grid, FlowSolver.solve(grid).optimum(), answer);
            Map<String, ?> results = feedback.verdict() == Outcome.UNREADABLE
                    ? Map.of("gradable", false, "format_errors", List.of(feedback.message()))
                    : Map.of(
                            "gradable",
                            true,
                            "score",
                            feedback.accepted() ? 1 : 0,
                            "message",
                            feedback.verdict().title() + ". " + feedback.message());
            Json.MAPPER.writeValue(System.out, results);
            System.out.flush();
        }
    }
}
