package stones.web.assignment.grid;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import stones.grader.answer.Expect;
import stones.grader.program.Group;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.testcases.report.Strength;
import stones.web.assignment.Assignment;
import stones.web.common.Times;
import stones.web.grading.AssignmentSettings;
import stones.web.grading.FeedbackLevel;
import stones.web.grading.SectionWindow;
import stones.web.suite.board.LimitedGrader;

/** Warnings about choices that let students score without solving. */
public final class Weaknesses {
    private static final int FEW_OPTIMA = 10;

    private Weaknesses() {}

    /** For personal grids, the cases are one student's. */
    public static List<String> of(Assignment assignment, List<Case> cases, long openForPractice) {
        AssignmentSettings settings = assignment.settings();
        PersonalGrids personal = assignment.personalGrids();
        boolean counts = settings.expect() != Expect.SEQUENCE;
        List<String> warnings = new ArrayList<>();
        boolean hasTinyGrid = cases.stream().anyMatch(each -> each.grid().cells() <= 9);
        if (counts && settings.attempts() != 1 && hasTinyGrid) {
            warnings.add(
                    "Counts on 3 x 3 can be guessed in a few attempts: answering 6 is right 19% of the time. Ask for sequences, or use larger grids.");
        } else if (counts && settings.attempts() == 0) {
            warnings.add(
                    "With unlimited attempts, a count can be found by trying numbers. Limit the attempts, or ask for sequences.");
        } else if (counts && personal != null && personal.highest() - personal.lowest() < FEW_OPTIMA) {
            warnings.add("These grids take from about " + personal.lowest() + " to " + personal.highest()
                    + " moves, so a count is easy to guess. Use larger grids, or piles.");
        }
        if (personal == null && Strength.uncaught(cases).stream().anyMatch(WrongApproach::isGreedy)) {
            warnings.add("A greedy program passes every case. Add grids of the family traps.");
        }
        if (personal == null && openForPractice > 0) {
            warnings.add(openForPractice + " of the " + Words.count(cases.size(), "grid")
                    + " can also be opened for practice, where anyone sees the solution.");
        }
        if (settings.expect() != Expect.COUNT
                && cases.stream().anyMatch(each -> LimitedGrader.hasTooManyMoves(each.optimum()))) {
            warnings.add("Some cases need more than " + Words.count(LimitedGrader.MAX_MOVES, "move")
                    + ", and so take counts only.");
        }
        if (personal == null && assignment.rules().isStaggered() && settings.feedback() == FeedbackLevel.FULL) {
            warnings.add(
                    "Under full feedback, a student who finishes a case sees its solution while others have yet to sit it. Use own grids, or less feedback.");
        }
        warnings.addAll(ofSettings(assignment));
        return warnings;
    }

    /** For an assignment that takes programs. */
    public static List<String> ofGroups(Assignment assignment, List<Group> groups) {
        List<String> warnings = new ArrayList<>();
        for (Group group : groups) {
            Strength.uncaught(group.cases()).stream()
                    .findFirst()
                    .ifPresent(approach -> warnings.add("A wrong program passes the group " + group.name()
                            + ", one in which " + approach.description() + ". Add grids of the family traps."));
            if (assignment.settings().expect() == Expect.SEQUENCE
                    && group.cases().stream().anyMatch(each -> LimitedGrader.hasTooManyMoves(each.optimum()))) {
                warnings.add("Some grids of the group " + group.name()
                        + " need more moves than a program may return. Use smaller grids, or ask for counts.");
            }
        }
        warnings.addAll(ofSettings(assignment));
        return warnings;
    }

    private static List<String> ofSettings(Assignment assignment) {
        AssignmentSettings settings = assignment.settings();
        List<String> warnings = new ArrayList<>();
        List<SectionWindow> sections = assignment.rules().sections();
        if (!sections.isEmpty() && settings.closing() == null) {
            warnings.add(
                    "The assignment has no deadline of its own, so its results wait for you even after the last section.");
        }
        Instant freeze = settings.freezeAt();
        if (freeze != null && !settings.scoreboard()) {
            warnings.add("The freeze has no effect, because the assignment has no scoreboard.");
        } else if (freeze != null
                && assignment.rules().windows(List.of()).stream().noneMatch(window -> window.isOpen(freeze))) {
            warnings.add("The scoreboard freezes at "
                    + Times.shown(freeze, assignment.rules().zone()) + ", when the assignment is not open.");
        }
        if (settings.latePenaltyPerDay() > 0 && settings.closesAt() == null) {
            warnings.add(
                    "The late penalty never applies, because the assignment closes when it is due. Give it a later closing time.");
        }
        return warnings;
    }
}
