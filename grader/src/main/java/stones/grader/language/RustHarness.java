package stones.grader.language;

import static stones.grader.language.Workspace.command;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

final class RustHarness implements Harness {
    @Override
    public List<String> programs() {
        return List.of("rustc");
    }

    @Override
    public String starter() {
        return """
                impl Solution {
                    pub fn minimum_moves(grid: Vec<Vec<i32>>) -> i32 {
                        0
                    }
                }
                """;
    }

    @Override
    public Commands write(Source given, Workspace workspace) throws IOException {
        Source source = given.replace("\\bfn\\s+main\\b", "fn own_main");
        boolean isMethod = source.has("\\bimpl\\s+Solution\\b");
        String main = workspace.write("main.rs", """
                %s
                %s
                mod harness;
                fn main() { harness::serve(%s); }
                """.formatted(
                        source.text(),
                        isMethod && !source.has("\\bstruct\\s+Solution\\b") ? "struct Solution;" : "",
                        (isMethod ? "Solution::" : "") + source.function().group()));
        workspace.copy("harness.rs");
        return new Commands(
                command(
                        workspace.program(),
                        "--edition=2021",
                        "-O",
                        "-Awarnings",
                        // Messages then name the user's file. The flag cannot take a name with an equals sign.
                        "--remap-path-prefix=" + main + "=" + source.name().replace('=', '-'),
                        "-o",
                        workspace.executable(),
                        main),
                List.of(workspace.executable()));
    }

    /** It links with the system's C compiler, and Debian keeps its LLVM apart. */
    @Override
    public Toolchain locate(Path program) throws IOException {
        Path root = Toolchain.ask(program, "--print", "sysroot");
        return Toolchain.at(root.resolve("bin/rustc"))
                .needing(root.resolve("lib/rustlib"))
                .needingTheSystemsGcc();
    }
}
