package stones.web.suite.learn;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import stones.grader.teach.Lesson;
import stones.reference.Cell;
import stones.reference.Grid;
import stones.reference.Size;
import stones.reference.flow.FlowSnapshot;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.testcases.Words;

/** Tells a run of the judge's own solver, round by round. The words come from what differs between two pictures. */
final class SolverRun {
    private SolverRun() {}

    static List<Step> of(Grid grid) {
        List<Step> steps = new ArrayList<>(List.of(Step.of(
                "This is the grid. From here on, a cell shows how many stones it has too many or too few.",
                grid,
                List.of())));
        List<FlowSnapshot> snapshots = FlowSolver.trace(grid);
        for (int i = 0; i < snapshots.size(); i++) {
            FlowSnapshot now = snapshots.get(i);
            String text;
            if (now.round() == 0) {
                steps.add(unsolved(now, grid));
                text = (i == 0
                                ? "The solver gives each cell a height, shown in its corner, and lets stones run only downhill."
                                : "The smaller problem's solution gives a first guess at the heights and the arrows.")
                        + crossings(now).changesSince(new Crossings());
            } else {
                FlowSnapshot before = snapshots.get(i - 1);
                text = "In round " + now.round() + ", " + heightChanges(before, now) + "."
                        + crossings(now).changesSince(crossings(before));
            }
            steps.add(picture(text + surplus(now), now));
        }
        Solution solution = FlowSolver.solve(grid);
        steps.add(picture(
                "The arrows add up to " + Words.count(solution.optimum(), "move") + ". "
                        + Lesson.of(solution, 0).explanation(),
                snapshots.get(snapshots.size() - 1)));
        return steps;
    }

    /** The problem of this size, before any stone has moved. */
    private static Step unsolved(FlowSnapshot snapshot, Grid grid) {
        Size size = snapshot.size();
        int[] excess = snapshot.excess().stream().mapToInt(stones -> stones).toArray();
        for (Step.Arrow arrow : crossings(snapshot).arrows()) {
            excess[arrow.from().row() * size.columns() + arrow.from().column()] += arrow.label();
            excess[arrow.to().row() * size.columns() + arrow.to().column()] -= arrow.label();
        }
        String text = size.equals(grid.size())
                ? "Now comes the grid itself, on which no stone has moved yet."
                : "Neighbouring cells are merged into a smaller problem of " + size
                        + ". Each cell shows the sum for its block, and a step between blocks costs more than 1.";
        return new Step(text, size, shown(IntStream.of(excess).boxed().toList()), List.of(), List.of(), List.of());
    }

    private static String heightChanges(FlowSnapshot before, FlowSnapshot now) {
        String changes = IntStream.range(0, now.heights().size())
                .filter(index ->
                        !before.heights().get(index).equals(now.heights().get(index)))
                .mapToObj(index -> {
                    int from = before.heights().get(index);
                    int to = now.heights().get(index);
                    return cell(now, index) + (to > from ? " rises" : " falls") + " from height " + from + " to " + to;
                })
                .collect(joining(", "));
        return changes.isEmpty() ? "no height changes" : changes;
    }

    private static String surplus(FlowSnapshot snapshot) {
        int left = snapshot.excess().stream()
                .mapToInt(stones -> Math.max(0, stones))
                .sum();
        return left == 0 ? " No surplus is left." : " The surplus that is left is " + Words.count(left, "stone") + ".";
    }

    private static Step picture(String text, FlowSnapshot snapshot) {
        return new Step(
                text,
                snapshot.size(),
                shown(snapshot.excess()),
                snapshot.heights(),
                crossings(snapshot).arrows(),
                List.of());
    }

    private static List<Step.Shown> shown(List<Integer> excess) {
        return excess.stream()
                .map(stones -> new Step.Shown((stones > 0 ? "+" : "") + stones, stones))
                .toList();
    }

    private static Crossings crossings(FlowSnapshot snapshot) {
        Crossings crossings = new Crossings();
        for (int index = 0; index < snapshot.excess().size(); index++) {
            Cell cell = cell(snapshot, index);
            crossings.add(
                    cell,
                    new Cell(cell.row(), cell.column() + 1),
                    snapshot.right().get(index));
            crossings.add(
                    cell,
                    new Cell(cell.row() + 1, cell.column()),
                    snapshot.down().get(index));
        }
        return crossings;
    }

    private static Cell cell(FlowSnapshot snapshot, int index) {
        return new Cell(
                index / snapshot.size().columns(), index % snapshot.size().columns());
    }
}
