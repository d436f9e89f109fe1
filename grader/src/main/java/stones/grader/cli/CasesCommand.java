package stones.grader.cli;

import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.reference.Grid;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.testcases.LimitException;
import stones.testcases.Parallel;
import stones.testcases.Problem;
import stones.testcases.Words;
import stones.testcases.read.ParsedSuite;
import stones.testcases.report.Report;
import stones.testcases.report.Strength;
import stones.testcases.write.TextTable;

@Command(
        description = "Reads and solves cases, reports their problems and their strength, and converts them.",
        footer = {
            "",
            "Examples:",
            "  stones cases homework.zip",
            "  stones cases statement.txt tests.csv --to suite.json",
            "  stones cases @classic --to classic/"
        })
final class CasesCommand implements Callable<Integer> {
    private static final int LONGEST_GRID_SHOWN = 16;

    private final Terminal terminal;

    @Parameters(arity = "1..*", paramLabel = "SUITE", description = SuiteArguments.SUITE_HELP)
    private List<String> suites = List.of();

    @Option(names = "--json", description = "Print the report as JSON.")
    private boolean json;

    @Option(
            names = "--to",
            paramLabel = "PATH",
            description = "Write the valid cases, with the solver's values, to " + Destination.SUITE_HELP)
    private @Nullable Destination target;

    CasesCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        ParsedSuite parsed = read();
        Report report = terminal.withProgress(
                "Solving", progress -> Report.of(parsed, new Parallel(progress, Parallel.Room.ALWAYS)));
        if (target != null && !report.cases().isEmpty()) {
            target.write(report.suite(), terminal);
            terminal.warn("Wrote " + Words.count(report.cases().size(), "case") + " to " + target
                    + (report.problems().isEmpty()
                            ? "."
                            : ", with the solver's values and without the invalid grids."));
        }
        // Where the cases take standard output, the report goes with the messages.
        Terminal reportTo = target != null && target.isStandardOutput()
                ? new Terminal(terminal.in(), terminal.err(), terminal.err())
                : terminal;
        if (json) {
            reportTo.print(Json.text(report));
        } else {
            printCases(report.cases(), reportTo);
            printFindings(report, reportTo);
            printStrength(report, reportTo);
        }
        reportTo.out().flush();
        return report.problems().isEmpty() ? ExitCode.DONE : ExitCode.REJECTED;
    }

    private ParsedSuite read() throws IOException {
        try {
            return SuiteArguments.read(suites, Set.of(), terminal);
        } catch (LimitException e) {
            return new ParsedSuite(
                    "", List.of(), List.of(new Problem(suites.get(0), 0, e.getMessage())), List.of(), List.of());
        }
    }

    private static void printCases(List<Case> cases, Terminal terminal) throws IOException {
        TextTable table = new TextTable("case", "size", "optimum", "grid");
        for (Case each : cases) {
            table.add(
                    each.shownName(),
                    each.grid().size(),
                    each.optimum(),
                    each.grid().cells() <= LONGEST_GRID_SHOWN ? each.grid() : "");
        }
        if (!cases.isEmpty()) {
            table.print(terminal.out());
            terminal.print("");
        }
    }

    private static void printFindings(Report report, Terminal terminal) throws IOException {
        for (String file : report.ignored()) {
            terminal.print(Terminal.safe("Ignored: " + file));
        }
        for (String note : report.notes()) {
            terminal.print(Terminal.safe("Note: " + note));
        }
        for (Problem problem : report.problems()) {
            terminal.print(Terminal.safe(problem));
        }
        if (report.moreProblems() > 0) {
            terminal.print("... and " + Words.number(report.moreProblems()) + " more.");
        }
        terminal.print(Words.count(report.cases().size(), "case") + ", " + Words.count(report.problemCount(), "problem")
                + ".");
    }

    private static void printStrength(Report report, Terminal terminal) throws IOException {
        Strength strength = report.strength();
        if (!strength.uncaught().isEmpty()) {
            terminal.print("\nThese wrong approaches pass "
                    + (strength.untried() > 0 ? "every case that was tried:" : "the whole suite:"));
            for (WrongApproach approach : strength.uncaught()) {
                terminal.print("  " + approach.id() + ": " + approach.description());
            }
            terminal.print("Add these grids to catch them:");
            for (Grid grid : strength.suggestions()) {
                terminal.print("  " + grid);
            }
        } else if (strength.untried() == 0 && !report.cases().isEmpty()) {
            terminal.print("The suite catches every known wrong approach.");
        }
        if (strength.untried() > 0) {
            terminal.print(Words.count(strength.untried(), "large grid")
                    + " skipped for the slower wrong approaches, to save time.");
        }
    }
}
