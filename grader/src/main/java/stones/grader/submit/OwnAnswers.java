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
import java.util.function.Function;
import org.apache.commons.io.FilenameUtils;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.Outcome;
import stones.grader.batch.AnswerSheet;
import stones.grader.batch.CommandRunner;
import stones.grader.function.CallResult;
import stones.grader.function.Failure;
import stones.grader.harness.FunctionCaller;
import stones.grader.submit.AssignmentClient.GradedCase;
import stones.testcases.Limits;
import stones.testcases.file.Document;
import stones.testcases.file.InputFile;
import stones.testcases.file.TextReader;
import stones.testcases.write.ZipWriter;

/** What a student's function or program gives for an assignment's grids. */
public final class OwnAnswers {

    private final Map<String, String> answers = new LinkedHashMap<>();
    private final Map<GradedCase, String> leftOut = new LinkedHashMap<>();
    private final StringBuilder sheet = new StringBuilder();

    private OwnAnswers() {}

    public static OwnAnswers of(FunctionCaller function, List<GradedCase> cases, Duration limit)
            throws IOException, InterruptedException {
        OwnAnswers all = new OwnAnswers();
        for (GradedCase each : cases) {
            CallResult result = function.call(each.grid(), limit);
            String noAnswer = Failure.describe(result, each.expect());
            if (result instanceof CallResult.Returned returned) {
                all.add(
                        each,
                        returned.text(),
                        fault -> fault.verdict() == Outcome.UNREADABLE ? noAnswer : fault.message());
            } else {
                all.leftOut.put(each, noAnswer);
            }
        }
        return all;
    }

    public static OwnAnswers of(CommandRunner program, List<GradedCase> cases)
            throws IOException, InterruptedException {
        OwnAnswers all = new OwnAnswers();
        for (GradedCase each : cases) {
            CommandRunner.Ending ending = program.run(each.grid(), Limits.FILE_BYTES);
            if (ending instanceof CommandRunner.Answered answered) {
                InputFile output = InputFile.of("The output", () -> Files.newInputStream(answered.output()));
                all.add(each, Document.read(output).get(0).text().strip(), Feedback::message);
            } else if (ending instanceof CommandRunner.Failed failed) {
                all.leftOut.put(each, failed.message());
            }
        }
        return all;
    }

    /** An answer that breaks a rule would only waste an attempt. */
    private void add(GradedCase answered, String text, Function<Feedback, String> explanation) {
        Optional<Feedback> fault = new Grader(answered.expect(), FeedbackPolicy.VERDICT_ONLY)
                .checkWithoutSolving(answered.grid(), TextReader.encode(text));
        if (fault.isPresent()) {
            leftOut.put(answered, explanation.apply(fault.get()));
        } else {
            answers.put(answered.name(), text);
            sheet.append(AnswerSheet.heading(answered.name(), answered.revision()) + "\n" + text + "\n");
        }
    }

    /** By the name of their case. */
    public Map<String, String> answers() {
        return answers;
    }

    /** Why nothing is sent for the other cases. */
    public Map<GradedCase, String> leftOut() {
        return leftOut;
    }

    /** The upload: the answers, and the files that gave them. */
    public byte[] zipWith(List<Path> sources) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        List<String> paths = sources.stream()
                .map(source -> FilenameUtils.separatorsToUnix(
                        source.toAbsolutePath().normalize().toString()))
                .toList();
        int folder = InputFile.commonFolder(paths);
        try (ZipWriter zip = new ZipWriter(bytes)) {
            zip.add("answers.txt", sheet.toString());
            for (int i = 0; i < paths.size(); i++) {
                zip.add(paths.get(i).substring(folder), Files.readAllBytes(sources.get(i)), false);
            }
        }
        return bytes.toByteArray();
    }
}
