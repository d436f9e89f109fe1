package stones.grader.language;

import static stones.grader.language.Workspace.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.lang3.SystemUtils;

final class PythonHarness implements Harness {
    /** Of stack. A call through functools.cache counts twice, and an endless recursion of those must still end in an exception. */
    private static final int CALLS_PER_MIB = 3200;

    /** On Windows, python3 is usually only a link to the Store, and python.org's installer may put only py on the PATH. */
    @Override
    public List<String> programs() {
        return SystemUtils.IS_OS_WINDOWS ? List.of("py", "python", "python3") : List.of("python3", "python");
    }

    /** Two slashes divide, and the harness looks for the function by itself. */
    @Override
    public String code(String text) {
        return text;
    }

    @Override
    public String starter() {
        return """
                class Solution:
                    def minimumMoves(self, grid: List[List[int]]) -> int:
                        return 0
                """;
    }

    @Override
    public Commands write(Source source, Workspace workspace) throws IOException {
        return new Commands(
                List.of(),
                command(
                        // The order of a set of strings is then the same in every judging.
                        workspace.onlyInSandbox(any -> List.of("env", "PYTHONHASHSEED=0")),
                        workspace.program(),
                        workspace.onlyInSandbox(any -> List.of("-S")),
                        "-X",
                        "utf8",
                        workspace.copy("harness.py"),
                        workspace.write("source", source.text()),
                        source.name(),
                        workspace.onlyInSandbox(limits -> List.of(String.valueOf(CALLS_PER_MIB * limits.stackMib())))));
    }

    @Override
    public Toolchain locate(Path program) throws IOException {
        Path real = Toolchain.ask(program, "-I", "-c", "import sys; print(sys.executable)");
        return Toolchain.at(real)
                .needing(Toolchain.ask(real, "-I", "-c", "import os; print(os.path.dirname(os.__file__))"));
    }
}
