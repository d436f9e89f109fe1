package stones.grader.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.util.concurrent.Callable;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import stones.reference.Size;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Suite;
import stones.testcases.Words;
import stones.testcases.generate.Family;

@Command(
        description = "Generates cases. The same seed gives the same cases on every machine.",
        footer = {
            "",
            "Families:",
            "  scatter  each stone on a random cell",
            "  corner   one pile in a corner",
            "  piles    a few random piles",
            "  half     twos on one side, zeros on the other",
            "  blobs    five clouds of stones",
            "  traps    grids on which the greedy approaches fail",
            "  all      every grid of up to nine cells; it needs no count and no seed",
            "",
            "Examples:",
            "  stones generate --family traps --size 5x5 --count 20 --seed 7 --to week3/",
            "  stones generate --family all --size 3x3 --to all.json",
            "  stones generate --family traps --size 6x6 --name large --to - >> cases.jsonl"
        })
final class GenerateCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(names = "--family", required = true, paramLabel = "F", description = "One of the families below.")
    private String family = "";

    @Option(names = "--size", required = true, paramLabel = "RxC", description = "Rows and columns, such as 4x6.")
    private String size = "";

    @Option(names = "--count", paramLabel = "N", description = "How many cases (default: 10).")
    private int count = 10;

    @Option(
            names = "--empty-cells",
            paramLabel = "N",
            description = "Give every grid exactly so many empty cells, on which most methods' time depends.")
    private @Nullable Integer emptyCells;

    @Option(names = "--seed", paramLabel = "S", description = "Any whole number (default: 1).")
    private long seed = 1;

    @Option(
            names = "--name",
            paramLabel = "PREFIX",
            description = "Name the cases PREFIX-1, PREFIX-2 and so on (default: the family).")
    private @Nullable String prefix;

    @Option(
            names = "--to",
            required = true,
            paramLabel = "PATH",
            description = "Write the cases to " + Destination.SUITE_HELP)
    private Destination target = new Destination("");

    GenerateCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException {
        Matcher sides = Pattern.compile("(\\d{1,9}) *[xX\u00d7] *(\\d{1,9})").matcher(size);
        if (!sides.matches()) {
            throw new BadInputException("A size is rows and columns, such as 4x6, not " + Words.quote(size) + ".");
        }
        Size shape = new Size(Integer.parseInt(sides.group(1)), Integer.parseInt(sides.group(2)));
        Family chosen = Family.named(family);
        Suite suite = SuiteArguments.solved(
                terminal.withProgress(
                        "Generating",
                        progress -> chosen.generate(
                                shape, count, seed, requireNonNullElse(prefix, chosen.id()), emptyCells)),
                terminal);
        target.write(suite, terminal);
        long distinct = suite.cases().stream().map(Case::grid).distinct().count();
        terminal.warn("Wrote " + Words.count(suite.cases().size(), "case") + " to " + target + "."
                + (distinct < suite.cases().size()
                        ? " Only " + distinct + " are distinct, because the family has few grids of this size."
                        : ""));
        return ExitCode.DONE;
    }
}
