package stones.grader.submit;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.Outcome;
import stones.grader.answer.Expect;
import stones.grader.batch.AnswerSheet;
import stones.grader.function.CallResult;
import stones.grader.function.Failure;
import stones.grader.harness.FunctionCaller;
import stones.grader.submit.AssignmentClient.GradedCase;
import stones.testcases.file.TextReader;
import stones.testcases.write.ZipWriter;

/**
 * What a function gives for an assignment's grids.
 *
 * @param answers by the name of their case
 * @param leftOut why nothing is sent for the other cases. An answer that breaks a rule would only waste an attempt.
 */
public record FunctionAnswers(Map<String, String> answers, Map<GradedCase, String> leftOut, String sheet) {
    private static final Grader RULES = new Grader(Expect.EITHER, FeedbackPolicy.VERDICT_ONLY);

    public static FunctionAnswers of(FunctionCaller function, List<GradedCase> cases, Duration limit)
            throws IOException, InterruptedException {
        Map<String, String> answers = new LinkedHashMap<>();
        Map<GradedCase, String> leftOut = new LinkedHashMap<>();
        StringBuilder sheet = new StringBuilder();
        for (GradedCase each : cases) {
            CallResult result = function.call(each.grid(), limit);
            if (result instanceof CallResult.Returned returned) {
                Optional<Feedback> fault = RULES.checkWithoutSolving(each.grid(), TextReader.encode(returned.text()));
                if (fault.isEmpty()) {
                    answers.put(each.name(), returned.text());
                    sheet.append(AnswerSheet.heading(each.name(), each.revision()) + "\n" + returned.text() + "\n");
                } else {
                    leftOut.put(
                            each,
                            fault.get().verdict() == Outcome.UNREADABLE
                                    ? Failure.describe(result, Expect.EITHER)
                                    : fault.get().message());
                }
            } else {
                leftOut.put(each, Failure.describe(result, Expect.EITHER));
            }
        }
        return new FunctionAnswers(answers, leftOut, sheet.toString());
    }

    /** The upload: the answers, and the file that gave them. */
    public byte[] zipWith(Path source) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipWriter zip = new ZipWriter(bytes)) {
            zip.add("answers.txt", sheet);
            zip.add(String.valueOf(source.getFileName()), Files.readAllBytes(source), false);
        }
        return bytes.toByteArray();
    }
}
