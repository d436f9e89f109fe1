package stones.grader.cli;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.core.JsonGenerator;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.grader.SolutionWriter;
import stones.reference.Grid;
import stones.reference.GridTooLargeException;
import stones.reference.Solver;
import stones.reference.flow.FlowSolver;
import stones.reference.proof.Solution;
import stones.reference.textbook.BitmaskSolver;
import stones.reference.textbook.BreadthFirstSolver;
import stones.reference.textbook.PermutationSolver;
import stones.testcases.BadInputException;
import stones.testcases.Json;
import stones.testcases.read.UnsolvedCase;

@Command(
        description = "Prints the fewest moves for each case, one per line.",
        footer = {
            "",
            "Examples:",
            "  stones solve @classic",
            "  echo '[[1,1,0],[1,1,1],[1,2,1]]' | stones solve - --moves",
            "  stones solve tests/ --method bitmask --json"
        })
final class SolveCommand implements Callable<Integer> {
    enum Method {
        FLOW,
        BITMASK,
        PERMUTATION,
        BFS
    }

    private final Terminal terminal;

    @Parameters(paramLabel = "SUITE", description = SuiteArguments.SUITE_HELP)
    private String suite = "";

    @Option(names = "--moves", description = "Add an optimal sequence, as lines r c r' c'.")
    private boolean moves;

    @Option(names = "--certificate", description = "Add the heights that prove that no sequence is shorter.")
    private boolean certificate;

    @Option(
            names = "--method",
            paramLabel = "METHOD",
            description =
                    "flow (the default), or for small grids bitmask, permutation or bfs. Moves and certificates always come from flow.")
    private Method method = Method.FLOW;

    @Option(names = "--json", description = "Print one JSON object per case.")
    private boolean json;

    SolveCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Solver solver = switch (method) {
            case FLOW -> new FlowSolver();
            case BITMASK -> new BitmaskSolver();
            case PERMUTATION -> new PermutationSolver();
            case BFS -> new BreadthFirstSolver();
        };
        for (UnsolvedCase unsolved : SuiteArguments.readWhole(suite, terminal).unsolvedCases()) {
            long start = System.nanoTime();
            Solution solution = method == Method.FLOW ? flow(unsolved) : null;
            long optimum = solution != null ? solution.optimum() : optimum(solver, unsolved);
            BigDecimal millis = BigDecimal.valueOf(System.nanoTime() - start, 6);
            if (solution == null && (moves || certificate)) {
                solution = flow(unsolved);
            }
            unsolved.check(optimum).ifPresent(problem -> terminal.warn("Warning: " + problem));
            if (json) {
                printJson(unsolved.name(), optimum, millis, solution);
            } else {
                printText(optimum, solution);
            }
            terminal.out().flush();
        }
        return ExitCode.DONE;
    }

    private Solution flow(UnsolvedCase unsolved) {
        Grid grid = unsolved.grid();
        return grid.cells() < 100_000
                ? FlowSolver.solve(grid)
                : terminal.withProgress("Solving " + unsolved.name(), progress -> FlowSolver.solve(grid));
    }

    private static long optimum(Solver solver, UnsolvedCase unsolved) {
        try {
            return solver.optimum(unsolved.grid());
        } catch (GridTooLargeException e) {
            throw new BadInputException("Case " + unsolved.name() + ": " + e.getMessage() + " Use --method flow.");
        }
    }

    private void printJson(String name, long optimum, BigDecimal millis, @Nullable Solution solution)
            throws IOException {
        try (JsonGenerator out = Json.MAPPER.createGenerator(terminal.out())) {
            out.writeStartObject();
            out.writeStringField("name", name);
            out.writeNumberField("optimum", optimum);
            out.writeNumberField("millis", millis);
            if (solution != null) {
                SolutionWriter.fields(solution, moves, certificate, out);
            }
            out.writeEndObject();
        }
        terminal.print("");
    }

    private void printText(long optimum, @Nullable Solution solution) throws IOException {
        terminal.print(optimum);
        if (solution != null && moves) {
            SolutionWriter.lines(solution, terminal.out());
        }
        if (solution != null && certificate) {
            // The heights are printed as comments, so that the output is still a valid answer.
            terminal.print("# heights");
            for (int[] row : solution.heights()) {
                terminal.print(Arrays.stream(row).mapToObj(String::valueOf).collect(joining(" ", "# ", "")));
            }
        }
    }
}
