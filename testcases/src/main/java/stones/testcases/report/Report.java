package stones.testcases.report;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Case;
import stones.testcases.Names;
import stones.testcases.Parallel;
import stones.testcases.Problem;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.read.ParsedSuite;

/**
 * A suite as read and solved. Its JSON is public: {@code stones cases --json} prints it, and the API returns it.
 *
 * @param problems the first hundred
 * @param moreProblems how many there are beyond those
 */
public record Report(
        String name,
        List<Case> cases,
        List<Problem> problems,
        int moreProblems,
        List<String> ignored,
        List<String> notes,
        List<String> uncaught,
        int untried,
        List<Grid> suggestions) {
    private static final int SHOWN_PROBLEMS = 100;
    private static final int SHOWN_DUPLICATES = 10;

    public static Report of(ParsedSuite parsed, Parallel parallel) {
        List<Problem> problems = new ArrayList<>(parsed.problems());
        List<Case> cases = parsed.solve(parallel, problems::add).cases();
        List<String> notes = Stream.concat(parsed.notes().stream(), duplicates(cases).stream())
                .toList();
        problems.sort(Comparator.comparing(Problem::file, Names.NATURAL_ORDER).thenComparingInt(Problem::line));
        int shown = Math.min(problems.size(), SHOWN_PROBLEMS);
        Strength strength = Strength.of(cases);
        return new Report(
                parsed.name(),
                cases,
                List.copyOf(problems.subList(0, shown)),
                problems.size() - shown,
                parsed.ignored(),
                notes,
                strength.uncaught().stream().map(WrongApproach::id).toList(),
                strength.untried(),
                strength.suggestions());
    }

    private static List<String> duplicates(List<Case> cases) {
        List<String> notes = new ArrayList<>();
        Map<Grid, Case> seen = new HashMap<>();
        for (Case each : cases) {
            Case earlier = seen.putIfAbsent(each.grid(), each);
            if (earlier != null && notes.size() < SHOWN_DUPLICATES) {
                notes.add("Case " + each.shownName() + " has the same grid as " + earlier.shownName() + ".");
            }
        }
        if (cases.size() - seen.size() > SHOWN_DUPLICATES) {
            notes.add(Words.number(cases.size() - seen.size()) + " cases in all repeat an earlier grid.");
        }
        return notes;
    }

    public Suite suite() {
        return new Suite(name, cases);
    }

    public Report named(String newName) {
        return new Report(newName, cases, problems, moreProblems, ignored, notes, uncaught, untried, suggestions);
    }

    /** The suggestions as cases, under names that the suite does not have. */
    public List<Case> suggestedCases() {
        Names names = new Names();
        cases.forEach(each -> names.unique(each.name()));
        return suggestions.stream()
                .map(grid -> {
                    String unique = names.unique("trap");
                    return new Case(unique, unique, grid, FlowSolver.solve(grid).optimum());
                })
                .toList();
    }

    public int problemCount() {
        return problems.size() + moreProblems;
    }

    public Strength strength() {
        return new Strength(
                Arrays.stream(WrongApproach.values())
                        .filter(each -> uncaught.contains(each.id()))
                        .toList(),
                untried,
                suggestions);
    }
}
