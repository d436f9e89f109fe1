package stones.grader.language;

import static java.util.stream.Collectors.joining;
import static stones.grader.language.Workspace.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import stones.testcases.Json;
import stones.testcases.Limits;

/** It calls the SDK's compiler itself, which takes a fraction of the time of {@code dotnet build} and needs no network. */
final class CSharpHarness implements Harness {
    /** A line like {@code Microsoft.NETCore.App 8.0.1 [/usr/share/dotnet/shared/Microsoft.NETCore.App]}. */
    private static final Pattern LISTED = Pattern.compile("(?m)^(?:Microsoft\\.NETCore\\.App )?(\\d\\S*) \\[(.*)]");

    /** Otherwise .NET wants a locale library, a socket, and memory that is shared. */
    private static final List<String> IN_SANDBOX = List.of(
            "env",
            "DOTNET_SYSTEM_GLOBALIZATION_INVARIANT=1",
            "DOTNET_EnableDiagnostics=0",
            "DOTNET_EnableWriteXorExecute=0",
            "DOTNET_gcServer=0",
            "DOTNET_gcConcurrent=0",
            "DOTNET_PROCESSOR_COUNT=1");

    @Override
    public List<String> programs() {
        return List.of("dotnet");
    }

    @Override
    public String functionNames() {
        return "MinimumMoves|minimumMoves";
    }

    @Override
    public String starter() {
        return """
                public class Solution {
                    public int MinimumMoves(int[][] grid) {
                        return 0;
                    }
                }
                """;
    }

    @Override
    public Commands write(Source source, Workspace workspace) throws IOException {
        workspace.write(
                "main.cs", "#line 1 \"" + source.fileName().replaceAll("[\"\\p{Cntrl}]", "_") + "\"\n" + source.text());
        return build("program", "-optimize", workspace);
    }

    @Override
    public Optional<CrashTools> crashTools(Workspace workspace) throws IOException {
        return Optional.of(new CrashTools(build("traced", "-debug:embedded", workspace), List.of()));
    }

    private static Commands build(String name, String flag, Workspace workspace) throws IOException {
        Path dotnet = Path.of(workspace.program());
        Path runtime = newest(dotnet, "--list-runtimes");
        String references = Toolchain.matching(runtime, "System.*.dll").stream()
                .filter(library -> !library.toString().endsWith(".Native.dll"))
                .map(library -> "-r:\"" + library + "\"\n")
                .collect(joining());
        Map<String, String> framework =
                Map.of("name", "Microsoft.NETCore.App", "version", String.valueOf(runtime.getFileName()));
        workspace.write(
                name + ".runtimeconfig.json", Json.text(Map.of("runtimeOptions", Map.of("framework", framework))));
        return new Commands(
                command(
                        workspace.onlyInSandbox(any -> IN_SANDBOX),
                        dotnet,
                        newest(dotnet, "--list-sdks").resolve("Roslyn/bincore/csc.dll"),
                        List.of("-nologo", "-noconfig", "-warn:0", "-unsafe", flag),
                        "-main:StonesHarness",
                        "-out:" + workspace.path(name + ".dll"),
                        "@" + workspace.write("references", references),
                        workspace.copy("Harness.cs"),
                        workspace.path("main.cs")),
                command(
                        workspace.onlyInSandbox(limits -> command(
                                IN_SANDBOX,
                                "DOTNET_GCHeapHardLimit=%x".formatted((long) limits.heapMib() * Limits.MIB))),
                        dotnet,
                        workspace.path(name + ".dll")));
    }

    private static Path newest(Path dotnet, String list) throws IOException {
        return LISTED.matcher(Toolchain.output(dotnet, list))
                .results()
                .map(found -> Path.of(found.group(2), found.group(1)))
                .reduce((older, newer) -> newer)
                .orElseThrow(() -> new UnusableFunctionException(
                        "C# needs the .NET SDK, but " + dotnet + " has only a runtime. Install the SDK.", ""));
    }

    @Override
    public Toolchain locate(Path program) throws IOException {
        Path root = newest(program, "--list-sdks").resolve("../..").toRealPath();
        return new Toolchain(root.resolve("dotnet"), List.of(root), List.of());
    }
}
