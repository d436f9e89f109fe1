package stones.grader.harness;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.grader.ProcessHelper;

/** The jar with the programs that students have on Windows and macOS. */
@EnabledOnOs(OS.LINUX)
@Timeout(300)
class OtherSystemsIT extends FunctionTestBase {
    private static final String WINDOWS = System.getProperty("windows");

    /** A PATH that has only this name for a compiler, as a shell's command. */
    private ProcessHelper testWithOnly(String name, String command, Path file) throws Exception {
        Path program = Files.createDirectory(folder.resolve("bin")).resolve(name);
        Files.writeString(program, "#!/bin/sh\nPATH='" + System.getenv("PATH") + "' exec " + command + " \"$@\"\n");
        assertThat(program.toFile().setExecutable(true)).isTrue();
        return ProcessHelper.script(
                folder, "PATH=$PWD/bin " + ProcessHelper.JAVA + " -jar " + ProcessHelper.JAR + " test '" + file + "'");
    }

    @Test
    void pythonIsFoundUnderItsOtherName() throws Exception {
        ProcessHelper run = testWithOnly("python", "python3", save("py", "def minimumMoves(grid): return 0"));
        assertThat(run.out()).as(run.err()).startsWith("WRONG_COUNT on");
    }

    /** Apple's g++ is Clang with LLVM's library. */
    @Test
    void applesCompilerTakesGccsHeaderWithItsNewestStandard() throws Exception {
        String apples = "clang++ -stdlib=libc++";
        assumeTrue(
                ProcessHelper.script(folder, "echo '#include <vector>' | " + apples + " -xc++ -E -")
                                .code()
                        == 0,
                "clang and libc++ are not installed");
        ProcessHelper run = testWithOnly("g++", apples, save("cpp", """
                #include <bits/stdc++.h>
                static_assert(__cplusplus > 202002L);
                int minimumMoves(vector<vector<int>>& grid) { return bitset<9>(grid.at(grid[2][2] ? 0 : 9)[0]).none(); }
                """));
        assertThat(run.out()).as(run.err()).contains("Right answer:  1\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"py", "java", "go"})
    void onWindowsAFileWithADriveLetterIsTestedThroughTheLauncher(String language) throws Exception {
        assumeTrue(WINDOWS != null, "-Dwindows is not given");
        Path checkout = folder.resolve("Stones Judge");
        Files.copy(
                Path.of(ProcessHelper.JAR),
                Files.createDirectories(checkout.resolve("web/target")).resolve("stones.jar"));
        Files.copy(Path.of("../stones.cmd"), checkout.resolve("stones.cmd"));
        Path file = Files.writeString(
                checkout.resolve("my try." + language),
                pairing(language, "").replace("= false", "= true").replace("= False", "= True"));
        ProcessHelper run = ProcessHelper.run(
                checkout,
                new byte[0],
                "env",
                "WINEDEBUG=-all",
                "WINEDLLOVERRIDES=mscoree,mshtml=",
                "WINEPATH=" + inWine(WINDOWS) + ";" + inWine(WINDOWS + "/bin"),
                "GOROOT=" + inWine(WINDOWS + "/go"),
                "JAVA_HOME=" + inWine(WINDOWS + "/Library/lib/jvm"),
                "wine",
                "cmd",
                "/c",
                "stones.cmd",
                "test",
                inWine(file.toString()));
        assertThat(run.out()).as(run.err()).startsWith("WRONG_COUNT on").contains("nearest pile");
        assertThat(run.code()).isEqualTo(1);
    }

    private static String inWine(String path) {
        return "Z:" + path.replace('/', '\\');
    }
}
