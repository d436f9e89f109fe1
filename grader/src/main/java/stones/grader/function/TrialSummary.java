package stones.grader.function;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import stones.reference.Size;
import stones.testcases.Words;

/** Puts into words how far a function got. */
public record TrialSummary(Trial trial, TrialTime time) {
    /** In cells, with some room for a faster machine. The methods reached 4 x 4, 5 x 5 and 8 x 8 in the usual time. */
    private static final int REACH_OF_SEARCH = 20;

    private static final int REACH_OF_PERMUTATIONS = 36;
    private static final int REACH_OF_BITMASK = 81;

    /** Returns whole sentences. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>(linesWithoutAdvice());
        time.secondsToFinish()
                .ifPresent(
                        seconds -> lines.add("At this speed, a time limit of " + seconds + " s is enough to finish."));
        return lines;
    }

    /** For a reader who cannot choose the time limit. */
    public List<String> linesWithoutAdvice() {
        if (trial.failure().isPresent()) {
            return List.of((trial.isComplete()
                            ? "This is the smallest grid on which it fails."
                            : "This is the smallest failure that was found in time.")
                    + " It was tried on " + Words.count(trial.tried(), "grid") + ".");
        }
        List<String> lines = new ArrayList<>();
        trial.stages().stream().filter(Stage::isRequired).map(this::rightOn).forEach(lines::add);
        if (!larger().isEmpty()) {
            lines.add(reach());
        }
        if (time.secondsToFinish().isPresent()) {
            lines.add("The time ran out, so it has not passed. It may be wrong on a grid that was not tried.");
        }
        return lines;
    }

    private String rightOn(Stage stage) {
        return "Right on " + (trial.isRightOnAll(stage) ? "all " : Words.number(trial.rightIn(stage)) + " of the ")
                + Words.number(stage.cases().size()) + " grids of " + stage.title() + ".";
    }

    private List<Stage> larger() {
        return trial.stages().stream().filter(stage -> !stage.isRequired()).toList();
    }

    private List<Stage> finished() {
        return larger().stream().takeWhile(trial::isRightOnAll).toList();
    }

    /** The largest of the larger sizes on which, and below which, the function is right. */
    public Optional<Size> largest() {
        return finished().stream()
                .reduce((smaller, next) -> next)
                .map(stage -> stage.cases().get(0).grid().size());
    }

    private String reach() {
        List<Stage> larger = larger();
        List<Stage> finished = finished();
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
                ? "That is about as far as dynamic programming with a bitmask gets."
                : "Only a polynomial method, such as matching or flow, gets that far.";
    }
}
