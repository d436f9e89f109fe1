package stones.grader.function;

import java.util.ArrayList;
import java.util.List;
import stones.testcases.Words;

/** Puts into words how far a function got. */
public record TrialSummary(Trial trial) {
    /** In cells, with some room for a faster machine. The methods reached 4 x 4, 5 x 5 and 8 x 8 in the usual time. */
    private static final int REACH_OF_SEARCH = 20;

    private static final int REACH_OF_PERMUTATIONS = 36;
    private static final int REACH_OF_BITMASK = 81;

    /** Returns whole sentences. */
    public List<String> lines() {
        if (trial.failure().isPresent()) {
            return List.of((trial.isComplete()
                            ? "This is the smallest grid on which it fails."
                            : "This is the smallest failure that was found in time.")
                    + " It was tried on " + Words.count(trial.tried(), "grid") + ".");
        }
        List<String> lines = new ArrayList<>();
        lines.add(rightOn(stagesOf(Stage.Kind.CLASSIC, Stage.Kind.ALL_THREE_BY_THREE), "of 3 x 3"));
        if (trial.passed() && !trial.isRightOnAll(trial.stages().get(1))) {
            lines.add("They include the " + trial.stages().get(0).cases().size() + " of "
                    + trial.stages().get(0).title() + ". None was wrong, but there was no time for the others.");
        }
        for (Stage small : stagesOf(Stage.Kind.SMALL_SHAPES)) {
            lines.add(rightOn(List.of(small), "of " + small.title()));
            lines.add(reach(stagesOf(Stage.Kind.LARGER)));
        }
        return lines;
    }

    private String rightOn(List<Stage> stages, String which) {
        int right = stages.stream().mapToInt(trial::rightIn).sum();
        int all = stages.stream().mapToInt(stage -> stage.cases().size()).sum();
        return "Right on " + (right == all ? "all " : Words.number(right) + " of the ") + Words.number(all) + " grids "
                + which + ".";
    }

    private String reach(List<Stage> larger) {
        List<Stage> finished = larger.stream().takeWhile(trial::isRightOnAll).toList();
        if (finished.isEmpty()) {
            return "It finished no larger size.";
        }
        Stage last = finished.get(finished.size() - 1);
        int cells = last.cases().get(0).grid().cells();
        String end = finished.size() == larger.size()
                ? ", the largest size"
                : ", and did not finish " + larger.get(finished.size()).title()
                        + (trial.ranOutOfMemory() ? " for lack of memory" : " in time");
        return "Right on larger grids up to " + last.title() + end + ". " + methodThatReaches(cells);
    }

    private static String methodThatReaches(int cells) {
        if (cells <= REACH_OF_SEARCH) {
            return "That is about as far as a search over positions gets.";
        }
        if (cells <= REACH_OF_PERMUTATIONS) {
            return "That is about as far as trying every pairing gets.";
        }
        return cells <= REACH_OF_BITMASK
                ? "That is about as far as a bitmask program gets."
                : "Only a polynomial method, such as matching or flow, gets that far.";
    }

    private List<Stage> stagesOf(Stage.Kind... kinds) {
        return trial.stages().stream()
                .filter(stage -> List.of(kinds).contains(stage.kind()))
                .toList();
    }
}
