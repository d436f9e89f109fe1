package stones.grader.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Supplier;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import stones.grader.language.UnusableFunctionException;
import stones.reference.GridTooLargeException;
import stones.testcases.BadInputException;
import stones.testcases.LimitException;
import stones.testcases.file.Folders;

/** Finds the command, runs it, and turns whatever goes wrong into a message and an exit code. */
@Command(
        name = "stones",
        description =
                "A judge for one puzzle: spread the stones on a grid, one adjacent move at a time, until every cell holds exactly one.",
        footer = {
            "",
            "Examples:",
            "  stones test solution.py",
            "  stones solve @classic",
            "  echo 3 | stones check case.in -",
            "  stones cases homework.zip",
            "",
            "Each command has its own --help. Exit codes: 0 done or accepted, 1 rejected or",
            "problems found, 2 wrong usage or unusable input, 3 a fault in the judge."
        })
public final class Cli {
    private Cli() {}

    /** The server's jar passes its own commands as {@code extra}. */
    public static int run(Terminal terminal, String[] args, Map<String, Supplier<Object>> extra) {
        Map<String, Supplier<Object>> commands = new LinkedHashMap<>(extra);
        commands.put("test", () -> new TestCommand(terminal));
        commands.put("submit", () -> new SubmitCommand(terminal));
        commands.put("judge", () -> new JudgeCommand(terminal));
        commands.put("worker", () -> new WorkerCommand(terminal));
        commands.put("solve", () -> new SolveCommand(terminal));
        commands.put("check", () -> new CheckCommand(terminal));
        commands.put("cases", () -> new CasesCommand(terminal));
        commands.put("generate", () -> new GenerateCommand(terminal));
        commands.put("grade", () -> new GradeCommand(terminal));
        commands.put("run", () -> new RunCommand(terminal));
        commands.put("checker", CheckerHelp::new);
        commands.put("export", () -> new ExportCommand(terminal));
        try {
            int code = commandLine(terminal, args, commands).execute(args);
            terminal.out().flush();
            return code;
        } catch (IOException | RuntimeException | Error e) {
            return explain(e, terminal);
        }
    }

    private static CommandLine commandLine(Terminal terminal, String[] args, Map<String, Supplier<Object>> commands) {
        CommandLine root = new CommandLine(new Cli());
        // Only the command that is called is built, which saves start-up time.
        boolean known = args.length > 0 && commands.containsKey(args[0]);
        commands.forEach((name, command) -> {
            if (!known || name.equals(args[0])) {
                root.addSubcommand(name, command.get());
            }
        });
        addHelp(root);
        return root.registerConverter(Destination.class, Destination::new)
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(new PrintWriter(terminal.out()))
                .setErr(terminal.err())
                .setParameterExceptionHandler((e, given) -> reportWrongUsage(e, terminal))
                .setExecutionExceptionHandler((e, command, parsed) -> explain(e, terminal));
    }

    private static void addHelp(CommandLine command) {
        String version = requireNonNullElse(Cli.class.getPackage().getImplementationVersion(), "(unpackaged)");
        command.getCommandSpec()
                .mixinStandardHelpOptions(true)
                .version("Stones Judge " + version)
                .usageMessage()
                .sortOptions(false)
                .sortSynopsis(false);
        command.getSubcommands().values().forEach(Cli::addHelp);
    }

    private static int reportWrongUsage(CommandLine.ParameterException e, Terminal terminal) {
        CommandLine command = e.getCommandLine();
        terminal.warn(String.valueOf(e.getMessage()));
        if (command.getSubcommands().isEmpty()) {
            terminal.warn("Try '" + command.getCommandSpec().qualifiedName() + " --help'.");
        } else {
            command.usage(terminal.err());
        }
        return ExitCode.BAD_INPUT;
    }

    private static int explain(Throwable e, Terminal terminal) {
        if (e instanceof UnusableFunctionException) {
            terminal.err().println(Terminal.safeLines(String.valueOf(e.getMessage())));
            return ExitCode.BAD_INPUT;
        }
        if (e instanceof BadInputException
                || e instanceof LimitException
                || e instanceof GridTooLargeException
                || e instanceof InvalidPathException) {
            terminal.warn(String.valueOf(e.getMessage()));
            return ExitCode.BAD_INPUT;
        }
        if ((e instanceof UncheckedIOException ? e.getCause() : e) instanceof IOException io) {
            // A program such as head may close the pipe early, which needs no message.
            if (!"Broken pipe".equals(io.getMessage())) {
                terminal.warn(Folders.explain(io));
            }
            return ExitCode.BAD_INPUT;
        }
        if (e instanceof OutOfMemoryError) {
            terminal.warn("Java ran out of memory. Give it more, for example with JDK_JAVA_OPTIONS=-Xmx1g.");
        } else {
            terminal.warn("This is a fault in the judge, not in your input. Please report it:");
            e.printStackTrace(terminal.err());
        }
        return ExitCode.OUR_FAULT;
    }
}
