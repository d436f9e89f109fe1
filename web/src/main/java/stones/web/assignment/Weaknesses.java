package stones.web.assignment;

import java.util.ArrayList;
import java.util.List;
import stones.grader.answer.Expect;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.testcases.report.Strength;
import stones.web.board.Judge;

/** Warnings about choices that let students score without solving. */
final class Weaknesses {
    private static final int FEW_OPTIMA = 10;

    private Weaknesses() {}

    /** For own grids, the cases are one student's. */
    static List<String> of(Assignment assignment, List<Case> cases, long openForPractice) {
        Policy policy = assignment.policy();
        Variants variants = assignment.variants();
        boolean counts = policy.expect() != Expect.SEQUENCE;
        List<String> warnings = new ArrayList<>();
        if (counts
                && policy.attempts() != 1
                && cases.stream().anyMatch(each -> each.grid().cells() <= 9)) {
            warnings.add(
                    "Counts on 3 x 3 can be guessed in a few attempts: answering 6 is right 19% of the time. Ask for sequences, or use larger grids.");
        } else if (counts && policy.attempts() == 0) {
            warnings.add(
                    "With unlimited attempts, a count can be found by trying numbers. Limit the attempts, or ask for sequences.");
        } else if (counts && variants != null && variants.highest() - variants.lowest() < FEW_OPTIMA) {
            warnings.add("These grids take from about " + variants.lowest() + " to " + variants.highest()
                    + " moves, so a count is easy to guess. Use larger grids, or piles.");
        }
        if (variants == null && Strength.of(cases).letsGreedyPass()) {
            warnings.add("A greedy program passes every case. Add grids of the family traps.");
        }
        if (variants == null && openForPractice > 0) {
            warnings.add(openForPractice + " of the " + Words.count(cases.size(), "grid")
                    + " can also be opened for practice, where anyone sees the solution.");
        }
        if (policy.expect() != Expect.COUNT && cases.stream().anyMatch(each -> each.optimum() > Judge.MAX_MOVES)) {
            warnings.add(
                    "Some cases need more than " + Words.count(Judge.MAX_MOVES, "move") + ", and so take counts only.");
        }
        if (policy.latePenaltyPerDay() > 0 && policy.closesAt() == null) {
            warnings.add(
                    "The late penalty never applies, because the assignment closes when it is due. Give it a later closing time.");
        }
        return warnings;
    }
}
