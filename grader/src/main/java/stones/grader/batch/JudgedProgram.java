package stones.grader.batch;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;
import stones.grader.language.Language;
import stones.grader.program.Group;
import stones.grader.program.GroupVerdict;
import stones.grader.program.Judging;
import stones.grader.program.ProgramJudge;
import stones.grader.program.ProgramRules;
import stones.grader.program.Task;
import stones.testcases.BadInputException;
import stones.testcases.Json;

/**
 * A program with its judging, or with the reason why it has none. It then has no score either, since the fault may be ours.
 *
 * @param score from 0 to 100
 */
public record JudgedProgram(
        SentProgram sent,
        @Nullable Judging judging,
        @Nullable BigDecimal score,
        @Nullable String problem) {
    /** A line's own field of one of these names, such as an earlier score, must not pass for ours. */
    private static final List<String> RESULT_FIELDS =
            List.of("program", "problem", "status", "score", "compileError", "groups", "counterexample", "advice");

    /** Never throws for one bad program. */
    public static JudgedProgram of(
            SentProgram sent, ProgramJudge judge, ProgramRules rules, List<Group> groups, Expect expect)
            throws InterruptedException {
        Language language = sent.language();
        if (language == null) {
            return new JudgedProgram(sent, null, null, sent.text());
        }
        try {
            Judging judging = judge.judge(
                    new Task(sent.fileName(), rules.require(language), sent.text(), expect, rules.memory(), groups));
            return new JudgedProgram(sent, judging, rules.shareWith(GroupVerdict.ACCEPTED, judging.verdicts()), null);
        } catch (BadInputException e) {
            return new JudgedProgram(sent, null, null, e.getMessage());
        } catch (IOException | RuntimeException e) {
            return new JudgedProgram(sent, null, null, "A fault in the judge kept this from being judged: " + e);
        }
    }

    public boolean hasFullMarks() {
        return score != null && score.compareTo(BigDecimal.valueOf(100)) == 0;
    }

    String scoreText() {
        return score == null ? "" : score.toPlainString();
    }

    String verdictOn(String group) {
        return judging == null || !judging.verdicts().containsKey(group)
                ? ""
                : judging.verdicts().get(group).name();
    }

    /** What may be passed on to the student. It tells nothing of a hidden grid. */
    String message() {
        return judging == null ? requireNonNull(problem) : judging.help();
    }

    ObjectNode json() {
        ObjectNode json = Json.MAPPER.createObjectNode().putPOJO("program", sent.place());
        json.setAll(sent.fields().deepCopy().remove(RESULT_FIELDS));
        if (!sent.student().isEmpty()) {
            json.put("student", sent.student());
        }
        if (judging == null) {
            return json.put("problem", problem);
        }
        json.putPOJO("language", sent.language()).put("status", "judged").put("score", score);
        return json.setAll(Json.MAPPER.<ObjectNode>valueToTree(judging));
    }
}
