package stones.grader.language;

import static stones.grader.language.Workspace.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

sealed class JavaScriptHarness implements Harness permits TypeScriptHarness {
    @Override
    public List<String> programs() {
        return List.of("node");
    }

    @Override
    public String starter() {
        return """
                function minimumMoves(grid) {
                    return 0;
                }
                """;
    }

    @Override
    public Commands write(Source source, Workspace workspace) throws IOException {
        return new Commands(List.of(), run(workspace.write("source", source.text()), source.name(), workspace));
    }

    static List<String> run(String script, String name, Workspace workspace) throws IOException {
        workspace.copy("load-function.mjs");
        return command(
                workspace.program(),
                workspace.onlyInSandbox(limits -> List.of(
                        "--max-old-space-size=" + limits.heapMib(),
                        // In KiB, and short of the real stack, so an endless recursion gets its RangeError.
                        "--stack-size=" + 900 * limits.stackMib(),
                        "--v8-pool-size=1")),
                workspace.copy("harness.mjs"),
                script,
                name);
    }

    /** Debian keeps some of Node's own modules apart. */
    @Override
    public Toolchain locate(Path program) throws IOException {
        return Toolchain.at(Toolchain.ask(program, "-p", "process.execPath"))
                .needingAll("/usr/share/nodejs", "{acorn*,cjs-module-lexer,minimatch,undici}");
    }
}
