package stones.grader.program;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static stones.grader.program.JudgeHelper.python;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.ProcessHelper;

/** Runs the jar as an operator would, from a folder that every user can read. */
class SandboxIT {
    private static final String JUDGE = ProcessHelper.JAVA
            + " -XX:TieredStopAtLevel=1 -Djava.io.tmpdir=\"$PWD/tmp\" -jar stones.jar judge mine.py --groups groups.json";

    @TempDir
    Path folder;

    @BeforeEach
    void install() throws IOException {
        JudgeHelper.assumeSandbox();
        Files.copy(Path.of(ProcessHelper.JAR), folder.resolve("stones.jar"));
        Files.writeString(folder.resolve("groups.json"), """
                {"groups": [{"name": "solved", "share": 100, "seconds": 60,
                  "grids": {"family": "scatter", "rows": 1, "columns": 1, "count": 1}}]}""");
        Files.writeString(folder.resolve("mine.py"), python("return 0"));
        for (Path each : List.of(folder, Files.createDirectory(folder.resolve("tmp")))) {
            Files.setPosixFilePermissions(each, PosixFilePermissions.fromString("rwxrwxrwx"));
        }
    }

    @ParameterizedTest
    @CsvSource({"''", "setpriv --reuid=54321 --regid=54321 --clear-groups"})
    void neitherRootNorAnotherUserPassesOnAVariable(String asUser) throws Exception {
        assumeTrue(asUser.isEmpty() || Files.getAttribute(folder, "unix:uid").equals(0), "only root can change users");
        Files.writeString(folder.resolve("mine.py"), python("""
                seen = [open(each, 'rb').read() for each in glob.glob('/proc/[0-9]*/environ') + glob.glob('/proc/[0-9]*/cmdline')]
                return 0 if len(seen) == 4 and 'made-up-token' not in str(seen) and os.getuid() != 0 else 1
                """));
        ProcessHelper run = ProcessHelper.script(folder, "STONES_TOKEN=made-up-token " + asUser + " " + JUDGE);
        assertThat(run.out()).as(run.err()).contains("1 of 1 program scored 100");
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    @Test
    void withoutBubblewrapNothingIsRun() throws Exception {
        assertRefused("PATH=/none ", "apt install bubblewrap");
        assertRefused("JAVA_TOOL_OPTIONS=-Dos.name=FreeBSD ", "Use a Linux worker");
    }

    /** The last two are real bubblewraps that have lost some of their flags. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1       | uid map: Permission denied). It needs bubblewrap 0.8
            exit 0                                                                | AppArmor
            shift 2; PATH=/usr/bin:/bin exec bwrap "$@"                           | does not hold to "a program cannot start processes"
            shift 3; PATH=/usr/bin:/bin exec bwrap --unshare-pid --unshare-uts "$@"| does not hold to "no network"
            """)
    void withASandboxThatFailsNothingIsRun(String script, String message) throws Exception {
        Path fake = Files.writeString(folder.resolve("bwrap"), "#!/bin/sh\n" + script + "\n");
        Files.setPosixFilePermissions(fake, PosixFilePermissions.fromString("rwxr-xr-x"));
        assertRefused("PATH=$PWD:$PATH ", message);
    }

    private void assertRefused(String variables, String message) throws Exception {
        ProcessHelper run = ProcessHelper.script(folder, variables + JUDGE);
        assertThat(run.err()).contains(message);
        assertThat(run.out()).isEmpty();
        assertThat(run.code()).isEqualTo(2);
    }

    @Test
    @Timeout(120)
    void nothingOutlivesAJudgeThatIsKilled() throws Exception {
        Files.writeString(
                folder.resolve("mine.py"), python("ctypes.CDLL(None).prctl(15, b'was-called'); time.sleep(50)"));
        Process judge = new ProcessBuilder("sh", "-c", "exec " + JUDGE)
                .directory(folder.toFile())
                .start();
        List<ProcessHandle> started;
        try {
            while (judge.descendants().noneMatch(each -> status(each).contains("was-called"))) {
                assertThat(judge.waitFor(20, TimeUnit.MILLISECONDS)).isFalse();
            }
            started = judge.descendants().toList();
        } finally {
            judge.destroyForcibly().waitFor();
        }
        // One that has ended stays listed until the machine's first process collects it.
        for (int i = 0; i < 1000 && started.stream().anyMatch(SandboxIT::runs); i++) {
            Thread.sleep(10);
        }
        assertThat(started).hasSize(3).noneMatch(SandboxIT::runs);

        assertThat(folder.resolve("tmp")).isNotEmptyDirectory();
        Files.writeString(folder.resolve("mine.py"), python("return 0"));
        assertThat(ProcessHelper.script(folder, JUDGE).code()).isZero();
        assertThat(folder.resolve("tmp")).isEmptyDirectory();
    }

    private static boolean runs(ProcessHandle process) {
        return status(process).lines().anyMatch(line -> line.matches("State:\\s+[^ZX\\s].*"));
    }

    private static String status(ProcessHandle process) {
        try {
            return Files.readString(Path.of("/proc/" + process.pid(), "status"));
        } catch (IOException hasEnded) {
            return "";
        }
    }
}
