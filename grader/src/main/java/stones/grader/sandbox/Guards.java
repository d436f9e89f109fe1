package stones.grader.sandbox;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.io.IOUtils;
import stones.grader.function.CallResult;
import stones.grader.harness.FunctionProcess;
import stones.reference.Grid;
import stones.testcases.Words;

/**
 * Tries each of a sandbox's guards with a script that works against it. The scripts are bounded, and they reach only for a
 * file and a listener that are made here.
 */
public final class Guards {
    private static final String REMEDY = """
            It needs bubblewrap 0.8 or later, bash and util-linux, and unprivileged user namespaces. Ubuntu 24.04 restricts \
            those through AppArmor: give /usr/bin/bwrap a profile with the rule "userns,". Docker's default profiles forbid \
            them, so run a worker outside the container.""";

    private static final Duration PATIENCE = Duration.ofSeconds(20);
    private static final SandboxLimits OF_PROGRAM = SandboxLimits.forProgram(PATIENCE, 32);
    private static final SandboxLimits OF_COMPILER = new SandboxLimits(PATIENCE, 32, 1, true);

    /** What a script says where its guard has held. */
    private static final String HELD = "held";

    private final Sandbox sandbox;
    private final VisibleFiles files;
    private final Path folder;
    private final Consumer<String> report;

    private Guards(Sandbox sandbox, Consumer<String> report) throws IOException {
        this.sandbox = sandbox;
        this.report = report;
        files = new VisibleFiles(List.of(), List.of());
        folder = sandbox.newFolder();
        Files.writeString(folder.resolve("guards.sh"), IOUtils.resourceToString("/stones/sandbox/guards.sh", UTF_8));
    }

    /** Reports a line for each guard that holds, and throws a {@link SandboxException} at the first that does not. */
    public static void require(Sandbox sandbox, Consumer<String> report) throws InterruptedException {
        try {
            new Guards(sandbox, report).tryAll();
        } catch (IOException e) {
            throw new SandboxException("No program was run, because " + e.getMessage() + ". " + REMEDY);
        }
    }

    private void tryAll() throws IOException, InterruptedException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            holds(
                    "no network",
                    OF_PROGRAM,
                    "network",
                    listener.getInetAddress().getHostAddress(),
                    listener.getLocalPort());
        }
        Path others = Files.writeString(sandbox.newFolder().resolve("source"), "another student's code");
        holds(
                "no file of the host",
                OF_PROGRAM,
                "files",
                others,
                VisibleFiles.ownClassPath().get(0));
        holds("no process or variable of the host", OF_PROGRAM, "host");
        holds("a program cannot write to disk", OF_PROGRAM, "disk");
        holds("a compiler's disk is limited", OF_COMPILER, "disk");
        holds("a program cannot start processes", OF_PROGRAM, "fork");
        run(
                "a compiler's processes are limited, and none outlives it",
                new SandboxLimits(PATIENCE, 512, 1, true),
                this::leavesNothing,
                "processes");
        run(
                "CPU time is limited",
                OF_PROGRAM,
                (program, process) -> timesOut(process) && !program.hasMostlySlept(),
                "compute");
        run("sleeping is limited", OF_PROGRAM, (program, process) -> timesOut(process), "sleep");
        run(
                "the whole sandbox's memory is limited",
                OF_COMPILER,
                (program, process) ->
                        !process.awaitExit(PATIENCE) && program.exceededMemory().isPresent(),
                "memory");
        run(
                "output is limited",
                OF_PROGRAM,
                (program, process) -> process.call(Grid.of(new int[] {1}), PATIENCE) instanceof CallResult.TooLong,
                "print");
    }

    private interface Check {
        boolean holds(SandboxedProgram program, FunctionProcess process) throws InterruptedException;
    }

    private void holds(String guard, SandboxLimits limits, Object... arguments)
            throws IOException, InterruptedException {
        run(
                guard,
                limits,
                (program, process) ->
                        process.awaitExit(PATIENCE) && process.lastWords().endsWith(HELD),
                arguments);
    }

    private static boolean timesOut(FunctionProcess process) throws InterruptedException {
        return !process.awaitExit(Duration.ofMillis(30)) && process.timedOut();
    }

    private boolean leavesNothing(SandboxedProgram program, FunctionProcess process) throws InterruptedException {
        boolean refused = process.call(Grid.of(new int[] {1}), PATIENCE).equals(new CallResult.Returned(HELD));
        List<ProcessHandle> started = program.root().descendants().toList();
        process.close();
        return refused
                && started.size() > SandboxLimits.TASKS / 2
                && started.stream().noneMatch(ProcessHandle::isAlive);
    }

    private void run(String guard, SandboxLimits limits, Check check, Object... arguments)
            throws IOException, InterruptedException {
        List<String> command = Stream.concat(
                        Stream.of("bash", "guards.sh"), Stream.of(arguments).map(String::valueOf))
                .toList();
        SandboxedProgram program =
                sandbox.start(command, files, List.of(new Sandbox.Mount(folder, "/program", false)), limits);
        try (FunctionProcess process = new FunctionProcess(program)) {
            if (!check.holds(program, process)) {
                String said = Words.line(process.lastWords(), 300);
                throw new IOException(
                        "the sandbox does not hold to \"" + guard + "\"" + (said.isEmpty() ? "" : " (" + said + ")"));
            }
        }
        report.accept(guard);
    }
}
