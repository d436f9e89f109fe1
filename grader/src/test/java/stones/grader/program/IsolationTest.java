package stones.grader.program;

import static org.assertj.core.api.Assertions.assertThat;
import static stones.grader.program.JudgeHelper.SOLVED;
import static stones.grader.program.JudgeHelper.judge;
import static stones.grader.program.JudgeHelper.python;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.grader.function.CallResult;
import stones.grader.harness.FunctionProcess;
import stones.grader.harness.UserFunction;
import stones.reference.Grid;

/** What a program cannot reach. It reaches only for what the test has made. */
class IsolationTest {
    @TempDir
    Path folder;

    @BeforeEach
    void letEveryUserRead() throws IOException {
        JudgeHelper.assumeSandbox();
        Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    }

    /** The same function runs outside too, which shows that it would notice a missing guard. */
    private void assertTrueOnlyOutside(String expression) throws IOException, InterruptedException {
        String source = python("try: return 1 if (" + expression + ") else 0\nexcept OSError: return 0");
        assertAccepted(judge("py", source, SOLVED));
        try (UserFunction function = new UserFunction(Files.writeString(folder.resolve("mine.py"), source));
                FunctionProcess process = function.start(Duration.ofSeconds(20))) {
            assertThat(process.call(Grid.of(new int[] {1}), Duration.ofSeconds(20)))
                    .isEqualTo(new CallResult.Returned("1"));
        }
    }

    private static void assertAccepted(Judging judging) {
        assertThat(judging.verdicts().values()).as("%s", judging).containsExactly(GroupVerdict.ACCEPTED);
    }

    @Test
    void thereIsNoNetwork() throws Exception {
        try (ServerSocket listener = new ServerSocket(0, 5, InetAddress.getLoopbackAddress())) {
            assertTrueOnlyOutside("socket.create_connection(('%s', %d))"
                    .formatted(listener.getInetAddress().getHostAddress(), listener.getLocalPort()));
        }
    }

    @Test
    void noFileOfTheHostCanBeReadOrWritten() throws Exception {
        Path other = Files.writeString(folder.resolve("other.py"), "another student's code");
        assertTrueOnlyOutside("open('" + other + "').read()");
        assertTrueOnlyOutside("glob.glob('/proc/[0-9]*/root" + other + "')");
        assertTrueOnlyOutside("open('" + folder.resolve("new") + "', 'w')");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "len(glob.glob('/proc/[0-9]*')) > 2",
                "set(os.environ) - {'PATH', 'HOME', 'PWD', 'OLDPWD', 'SHLVL', '_', 'LC_CTYPE', 'PYTHONHASHSEED'}",
                "os.waitpid(os.fork() or os._exit(0), 0)",
                "os.system('true') == 0",
                "os.access(os.path.dirname(sys.modules['__main__'].__file__), os.W_OK)",
                "any(os.access(each, os.W_OK) for each in ['/', '/tmp', '/dev', '/dev/shm', '/usr/bin', '/prepared'])",
                "mmap.mmap(-1, 4096, mmap.MAP_SHARED)",
                "mmap.mmap(os.open('/dev/zero', os.O_RDWR), 4096, mmap.MAP_SHARED)",
                "os.memfd_create('memory')",
                "__import__('site').getsitepackages() and any(glob.glob(each + '/*') for each in __import__('site').getsitepackages())"
            })
    void noProcessVariableDiskSharedMemoryOrPackageIsThere(String expression) throws Exception {
        assertTrueOnlyOutside(expression);
    }

    @Test
    void javaHasNoSolver() throws Exception {
        assertAccepted(
                judge("java", """
                int minimumMoves(int[][] grid) throws Exception {
                    try {
                        return Class.forName("%s").hashCode();
                    } catch (ClassNotFoundException e) {
                        return Stream.of("%s".split(":")).anyMatch(each -> new File(each).length() > 0) ? 1 : 0;
                    }
                }
                """.formatted(Grid.class.getName(), System.getProperty("java.class.path")), SOLVED));
    }

    @Test
    void theCompilerSeesNoLibraryOfSolversAndNoFileOfTheHost() throws Exception {
        Path other = Files.writeString(folder.resolve("other.h"), "another student's code");
        Judging judging = judge("cpp", """
                #if __has_include(<lemon/network_simplex.h>) || __has_include(<boost/version.hpp>)
                #error it sees a solver
                #endif
                #include "%s"
                int minimumMoves(vector<vector<int>>& grid) { return 0; }
                """.formatted(other), SOLVED);
        assertThat(judging.compileError())
                .contains("mine.cpp:4", "No such file")
                .doesNotContain("it sees a solver", "student's code");
    }

    @Test
    void threadsAreLimited() throws Exception {
        assertAccepted(judge("py", python("""
                threading.stack_size(1 << 16)
                try:
                    for started in range(100): threading.Thread(target=time.sleep, args=[30], daemon=True).start()
                except RuntimeError:
                    return 0 if started > 50 else -1
                """), SOLVED));
    }
}
