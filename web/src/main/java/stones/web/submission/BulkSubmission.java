package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.testcases.Problem;

/** All of a student's answers, read from one upload and graded, but not yet stored. */
public record BulkSubmission(List<Answer> answers, List<Problem> problems, Instant receivedAt) {
    /** An unchanged answer repeats the latest one to its case, and uses no attempt. */
    record Answer(GradedAnswer graded, boolean unchanged) {}

    public record Line(
            @JsonProperty("case") String caseName,
            boolean unchanged,
            @JsonUnwrapped @Nullable Receipt receipt) {}

    public record Report(List<Line> answers, List<Problem> problems) {
        public long changed() {
            return answers.stream().filter(line -> !line.unchanged).count();
        }
    }

    /** It tells nothing of any verdict. */
    Report preview() {
        List<Line> lines = answers.stream()
                .map(each -> new Line(each.graded.against().name(), each.unchanged, null))
                .toList();
        return new Report(lines, problems);
    }

    List<GradedAnswer> graded() {
        return answers.stream().map(Answer::graded).toList();
    }
}
