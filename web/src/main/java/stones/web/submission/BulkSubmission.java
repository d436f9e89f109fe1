package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.grader.Outcome;
import stones.testcases.Problem;

/** All of a student's answers, read from one upload and graded, but not yet stored.  */
public record BulkSubmission(List<Answer> answers, Source source, List<Problem> problems, Instant receivedAt) {
    /** An unchanged answer repeats the latest one to its case, and uses no attempt. */
    record Answer(GradedAnswer graded, boolean unchanged) {}

    /** The files are empty if the upload has none. */
    record Source(List<SourceFile> files, boolean changed) {
        @Nullable
        SourceJson json() {
            return files.isEmpty()
                    ? null
                    : new SourceJson(files.stream().map(SourceFile::name).toList(), !changed);
        }
    }

    public record SourceJson(List<String> files, boolean unchanged) {}

    public record Line(
            @JsonProperty("case") String caseName,
            boolean unchanged,
            @JsonUnwrapped @Nullable Receipt receipt) {}

    public record Report(List<Line> answers, @Nullable SourceJson source, List<Problem> problems) {
        public boolean changesSource() {
            return source != null && !source.unchanged;
        }

        public long changed() {
            return answers.stream().filter(line -> !line.unchanged).count();
        }
    }

    /** It tells nothing of any verdict. */
    Report preview() {
        List<Line> lines = answers.stream()
                .map(each -> new Line(each.graded.against().name(), each.unchanged, null))
                .toList();
        return new Report(lines, source.json(), problems);
    }

    /** What the free check would say of the new answers that break a rule or are unfinished, by the name of their case. */
    Map<String, String> ruleFaults() {
        Map<String, String> faults = new HashMap<>();
        for (Answer each : answers) {
            Feedback feedback = each.graded.verdictOnly();
            if (!each.unchanged
                    && (feedback.verdict() == Outcome.ILLEGAL_MOVE || feedback.verdict() == Outcome.UNFINISHED)) {
                faults.put(each.graded.against().name(), feedback.message());
            }
        }
        return faults;
    }

    /** Which revision of its grid each answer was checked against, as "case@number". */
    List<String> revisions() {
        return graded().stream()
                .map(each ->
                        each.against().name() + "@" + each.against().revision().number())
                .toList();
    }

    List<GradedAnswer> graded() {
        return answers.stream().map(Answer::graded).toList();
    }
}
