package stones.grader.language;

import static java.util.stream.Collectors.joining;
import static stones.grader.language.Workspace.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

final class GoHarness implements Harness {
    private static final List<String> PACKAGES = List.of(
            "bytes cmp container/heap container/list fmt maps math math/bits math/rand os slices sort strconv strings"
                    .split(" ", -1));

    /** Go starts a thread for each core, and a sandbox has only so many. */
    private static final List<String> IN_SANDBOX = List.of("env", "GOMAXPROCS=2", "CGO_ENABLED=0", "GOTOOLCHAIN=local");

    /** Go must be able to write to its cache, so each compilation gets links to the prepared one. */
    private static final String WITH_PREPARED_CACHE =
            "cp -rs \"$0/cache\" /tmp && rm -f /tmp/cache/trim.txt && GOCACHE=/tmp/cache exec \"$@\"";

    @Override
    public List<String> programs() {
        return List.of("go");
    }

    @Override
    public String starter() {
        return """
                func minimumMoves(grid [][]int) int {
                	return 0
                }
                """;
    }

    @Override
    public Commands write(Source given, Workspace workspace) throws IOException {
        String function = given.function().group();
        Source source = given.replace("(?m)^[ \\t]*+package\\s+\\w+;?", "").replace("\\bfunc\\s+main\\b", "func _");
        String imports = PACKAGES.stream()
                .filter(name -> source.has("(?<![\\w.])" + name.replaceFirst(".*/", "") + "\\.[A-Z]")
                        && !source.text().contains('"' + name + '"'))
                .map(name -> "import \"" + name + "\"\n")
                .collect(joining());
        String callee = source.has("\\bSolution\\s*\\)\\s*" + function) ? "new(Solution)." + function : function;
        Path file = workspace.sandbox().isPresent()
                ? Path.of(source.name())
                : Path.of(source.name()).toAbsolutePath().normalize();
        String text = """
                package main
                %s//line %s:1:1
                %s
                //line the call of your function:1:1
                func main() { stonesServe(func(grid [][]int) any { return %s(grid) }) }
                """.formatted(imports, file, source.text(), callee);
        List<String> files = new ArrayList<>(List.of(workspace.write("main.go", text), workspace.copy("harness.go")));
        // These two are built in only since Go 1.21.
        for (String name : List.of("min", "max")) {
            if (!source.has("(?m)^(func|var|const)\\s+" + name + "\\b")) {
                files.add(workspace.copy(name + ".go"));
            }
        }
        return new Commands(
                command(
                        workspace.onlyInSandbox(
                                sandbox -> command(IN_SANDBOX, "sh", "-c", WITH_PREPARED_CACHE, sandbox.prepared())),
                        workspace.program(),
                        "build",
                        "-o",
                        workspace.executable(),
                        files),
                command(
                        workspace.onlyInSandbox(
                                limits -> command(IN_SANDBOX, "GOMEMLIMIT=" + limits.heapMib() + "MiB")),
                        workspace.executable()));
    }

    /** Since 1.20, Go comes with its standard library as source only. */
    @Override
    public List<String> prepare(Workspace workspace) {
        Path sources = Path.of(workspace.program()).resolve("../../src").normalize();
        return command(
                IN_SANDBOX,
                "GOCACHE=" + workspace.path("cache"),
                workspace.program(),
                "build",
                "encoding/json",
                "runtime/debug",
                PACKAGES.stream()
                        .filter(name -> Files.isDirectory(sources.resolve(name)))
                        .toList());
    }

    /** Debian keeps the sources under /usr/share. */
    @Override
    public Toolchain locate(Path program) throws IOException {
        Path root = Toolchain.ask(program, "env", "GOROOT").toRealPath();
        return Toolchain.at(root.resolve("bin/go")).needing(root).needingAll("/usr/share", "go-*");
    }
}
