package stones.grader.language;

import static stones.grader.language.Workspace.command;

import java.io.IOException;
import java.util.List;

/** TypeScript's own compiler is in our jar, so Node.js is all that must be installed. */
final class TypeScriptHarness extends JavaScriptHarness {
    private static final String COMPILER = "typescript.cjs";

    @Override
    public String starter() {
        return """
                function minimumMoves(grid: number[][]): number {
                    return 0;
                }
                """;
    }

    @Override
    public Commands write(Source source, Workspace workspace) throws IOException {
        String compiler = workspace.sandbox().isPresent()
                ? workspace.sandbox().get().prepared() + "/" + COMPILER
                : workspace.copy(COMPILER);
        String script = workspace.path("script");
        return new Commands(
                command(
                        workspace.program(),
                        workspace.copy("transpile.mjs"),
                        compiler,
                        workspace.write("source", source.text()),
                        source.name(),
                        script),
                run(script, source.name(), workspace));
    }

    @Override
    public List<String> prepare(Workspace workspace) throws IOException {
        workspace.copy(COMPILER);
        return List.of();
    }
}
