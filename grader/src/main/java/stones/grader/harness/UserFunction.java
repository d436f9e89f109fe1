package stones.grader.harness;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.apache.commons.io.file.PathUtils;
import org.jspecify.annotations.Nullable;
import stones.grader.function.CallResult;
import stones.grader.function.SiteOnlyFeature;
import stones.grader.language.Harness;
import stones.grader.language.Source;
import stones.grader.language.UnusableFunctionException;
import stones.grader.language.Workspace;
import stones.reference.Grid;
import stones.testcases.Words;

/** The function in a user's file. It is compiled once, and any number of processes may then run it at once. */
public final class UserFunction implements AutoCloseable {
    private static final Duration TIME_TO_LOAD = Duration.ofSeconds(20);

    private static final String NOTE = "note ";

    private final Source source;
    private final Machine machine;
    private final Workspace workspace;
    private final CrashLine crashLine;
    private Harness.@Nullable Commands commands;
    private volatile Optional<String> note = Optional.empty();

    /** For its author, on their own machine. */
    public UserFunction(Path file) throws IOException {
        this(Source.read(file), new OwnMachine(file.toString()));
    }

    public UserFunction(Source source, Machine machine) throws IOException {
        // A file without the function needs no compiler to tell so.
        source.function();
        this.source = source;
        this.machine = machine;
        workspace = machine.newWorkspace(source.language());
        crashLine = new CrashLine(source, machine, workspace);
    }

    /** What its author should know of how the file was loaded, such as a line that was skipped. */
    public Optional<String> note() {
        return note;
    }

    /** Adds the crash's line, where the language does not name it. */
    CallResult withLine(CallResult.Crashed crash, Grid grid) throws IOException, InterruptedException {
        return crash.isOutOfMemory()
                ? crash
                : new CallResult.Crashed(
                        crashLine.on(grid).map(line -> line + "\n").orElse("") + crash.details());
    }

    private UnusableFunctionException unusable(String why, String details) {
        return new UnusableFunctionException(
                source.name()
                        + why
                        + SiteOnlyFeature.explain(details)
                                .map(cause -> " " + cause)
                                .orElse(""),
                details.replace(workspace.seenAs() + File.separator, ""));
    }

    FunctionProcess start() throws IOException, InterruptedException {
        return start(TIME_TO_LOAD);
    }

    /** Returns a new process that has loaded the file, and has been sent no grid. */
    public FunctionProcess start(Duration timeToLoad) throws IOException, InterruptedException {
        FunctionProcess process =
                new FunctionProcess(machine.startFunction(workspace, compiled().run()));
        try {
            requireReady(process, timeToLoad);
            return process;
        } catch (InterruptedException | RuntimeException e) {
            process.close();
            throw e;
        }
    }

    private void requireReady(FunctionProcess process, Duration limit) throws InterruptedException {
        String message = process.awaitMessage(limit);
        if (message.startsWith(NOTE)) {
            note = Optional.of(Words.line(message.substring(NOTE.length()), 200));
            message = process.awaitMessage(limit);
        }
        if (message.equals("missing")) {
            throw source.noFunction();
        }
        if (!message.equals("ready")) {
            String why = process.timedOut()
                    ? " was still loading after " + limit.toMillis() / 1000.0
                            + " s. Code outside the function must not loop or wait for input."
                    : process.exceededLimit().isPresent()
                            ? " ran out of memory while it was loading."
                            : " cannot be loaded.";
            throw unusable(why, process.lastWords());
        }
    }

    private synchronized Harness.Commands compiled() throws IOException, InterruptedException {
        if (commands == null) {
            Harness.Commands written = source.language().harness.write(source, workspace);
            if (!written.compile().isEmpty()) {
                compile(written.compile());
            }
            commands = written;
        }
        return commands;
    }

    private void compile(List<String> command) throws IOException, InterruptedException {
        try (FunctionProcess compiler = new FunctionProcess(machine.startCompiler(workspace, command))) {
            if (!compiler.awaitExit(machine.timeToCompile())) {
                String why = compiler.exceededLimit().isPresent()
                        ? " takes the compiler too much time or memory."
                        : " does not compile.";
                throw unusable(why, compiler.lastWords());
            }
        }
    }

    @Override
    public void close() throws IOException {
        PathUtils.deleteDirectory(workspace.folder());
    }
}
