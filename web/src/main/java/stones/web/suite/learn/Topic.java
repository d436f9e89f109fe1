package stones.web.suite.learn;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import stones.reference.Grid;
import stones.testcases.read.BundledSuite;
import stones.testcases.read.SuiteReader;

/** The methods that the pages teach, in their order. Each is run on a case of a bundled suite. */
public enum Topic {
    GREEDY("Why greedy fails", "The nearest stone is not always the right one.", BundledSuite.CLASSIC, "tempting-1"),
    SEARCH("Search the positions", "Try every move, one layer at a time.", BundledSuite.CLASSIC, "two-piles"),
    PERMUTATIONS(
            "Try every pairing",
            "Forget the moves, and ask which stone goes where.",
            BundledSuite.CLASSIC,
            "tempting-1"),
    BITMASK(
            "Dynamic programming with a bitmask",
            "Remember the best cost for each set of stones.",
            BundledSuite.CLASSIC,
            "tempting-1"),
    FLOW("Minimum-cost flow", "Send the stones along shortest paths, one by one.", BundledSuite.CLASSIC, "tempting-1"),
    SOLVER(
            "The judge's own solver",
            "Let the stones run downhill, and prove the result.",
            BundledSuite.LARGER,
            "traps-4x4");

    public final String title;
    public final String summary;
    private final BundledSuite suite;
    private final String caseName;

    Topic(String title, String summary, BundledSuite suite, String caseName) {
        this.title = title;
        this.summary = summary;
        this.suite = suite;
        this.caseName = caseName;
    }

    public String path() {
        return "/learn/" + name().toLowerCase(Locale.ROOT);
    }

    public String practicePath() {
        return "/practice/" + suite.id() + "/" + caseName;
    }

    public Optional<Topic> next() {
        return Arrays.stream(values())
                .filter(topic -> topic.compareTo(this) > 0)
                .findFirst();
    }

    /** What the arrows in its pictures mean. */
    public String legend() {
        return switch (this) {
            case GREEDY, PERMUTATIONS, BITMASK ->
                "An arrow carries a spare stone to an empty cell, and its number is the distance.";
            case SEARCH -> "The arrow is the move that led to this position.";
            case FLOW -> "An arrow's number is how many stones have crossed that side. The latest path is outlined.";
            case SOLVER -> "An arrow's number is how many stones have crossed that side.";
        };
    }

    List<Step> run() {
        Grid grid = SuiteReader.read(List.of(suite.file())).unsolvedCases().stream()
                .filter(each -> each.name().equals(caseName))
                .findFirst()
                .orElseThrow()
                .grid();
        return switch (this) {
            case GREEDY -> PairingRuns.greedy(grid);
            case SEARCH -> SearchRun.of(grid);
            case PERMUTATIONS -> PairingRuns.permutations(grid);
            case BITMASK -> PairingRuns.bitmask(grid);
            case FLOW -> PathsRun.of(grid);
            case SOLVER -> SolverRun.of(grid);
        };
    }
}
