package stones.grader.program;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import stones.grader.harness.FunctionProcess;
import stones.grader.harness.Machine;
import stones.grader.language.Language;
import stones.grader.language.Toolchain;
import stones.grader.language.Workspace;
import stones.grader.process.RunningProgram;
import stones.grader.sandbox.Sandbox;
import stones.grader.sandbox.SandboxLimits;
import stones.grader.sandbox.VisibleFiles;

/** Compiles and runs one language's functions in sandboxes. No sandbox sees what another has written, but for the prepared files. */
record SandboxMachine(
        Sandbox sandbox, Toolchain toolchain, VisibleFiles files, Path prepared, int memoryMib, Duration cpu)
        implements Machine {
    private static final String FOLDER = "/program";
    private static final String PREPARED = "/prepared";
    private static final SandboxLimits TO_COMPILE = new SandboxLimits(Duration.ofSeconds(30), 1024, 64, true);

    /** A precompiled header takes over 100 MiB. */
    private static final SandboxLimits TO_PREPARE = new SandboxLimits(Duration.ofMinutes(5), 2048, 512, true);

    static SandboxMachine prepare(Sandbox sandbox, Language language, Path program)
            throws IOException, InterruptedException {
        Toolchain toolchain = language.harness.locate(program);
        VisibleFiles files = new VisibleFiles(toolchain.needed(), toolchain.unwanted());
        Path prepared = sandbox.newFolder();
        List<String> command = language.harness.prepare(
                new Workspace(prepared, PREPARED, toolchain.program().toString(), Optional.empty()));
        List<Sandbox.Mount> mounts = List.of(new Sandbox.Mount(prepared, PREPARED, true));
        try (FunctionProcess process = new FunctionProcess(
                sandbox.start(command.isEmpty() ? List.of("true") : command, files, mounts, TO_PREPARE))) {
            if (!process.awaitExit(TO_PREPARE.cpu())) {
                throw new IOException(process.lastWords());
            }
        }
        return new SandboxMachine(sandbox, toolchain, files, prepared, ProgramRules.USUAL.memory(), TO_COMPILE.cpu());
    }

    /** The time is the most that any one of the function's processes will be given. */
    SandboxMachine with(int memory, Duration time) {
        return new SandboxMachine(sandbox, toolchain, files, prepared, memory, time);
    }

    @Override
    public Workspace newWorkspace(Language language) throws IOException {
        Workspace.InSandbox given = new Workspace.InSandbox(PREPARED, memoryMib, SandboxLimits.STACK_MIB);
        return new Workspace(sandbox.newFolder(), FOLDER, toolchain.program().toString(), Optional.of(given));
    }

    @Override
    public Duration timeToCompile() {
        return TO_COMPILE.cpu();
    }

    @Override
    public RunningProgram startCompiler(Workspace workspace, List<String> command) throws IOException {
        return sandbox.start(command, files, mounts(workspace, true), TO_COMPILE);
    }

    @Override
    public RunningProgram startFunction(Workspace workspace, List<String> command) throws IOException {
        return sandbox.start(command, files, mounts(workspace, false), SandboxLimits.forProgram(cpu, memoryMib));
    }

    private List<Sandbox.Mount> mounts(Workspace workspace, boolean writable) {
        return List.of(
                new Sandbox.Mount(workspace.folder(), FOLDER, writable), new Sandbox.Mount(prepared, PREPARED, false));
    }
}
