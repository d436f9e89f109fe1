package stones.grader.language;

import static stones.grader.language.Workspace.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import stones.testcases.Json;

final class CppHarness implements Harness {
    private static final List<String> FLAGS = List.of("-std=c++2a", "-O2", "-w", "-D_GLIBCXX_ASSERTIONS");

    /** The folders of the C and C++ standard libraries and of the kernel. */
    private static final String STANDARD_HEADERS = "c\\+\\+|.*-linux-.*|linux|asm|asm-generic|bits|gnu|sys";

    @Override
    public List<String> programs() {
        return List.of("g++");
    }

    @Override
    public String starter() {
        return """
                class Solution {
                public:
                    int minimumMoves(vector<vector<int>>& grid) {
                        return 0;
                    }
                };
                """;
    }

    @Override
    public Commands write(Source given, Workspace workspace) throws IOException {
        String function = given.function().group();
        Source source = given.replace("\\b(?:int|signed|int32_t)\\s+main(?=\\s*\\()", "int ownMain");
        String callee = source.has("\\b(class|struct)\\s+Solution\\b") ? "Solution()." + function : function;
        String text = """
                #include <harness.h>
                #line 1 %s
                %s
                #line 1 "the call of your function"
                signed main() { stones_harness::serve([](auto &grid) { return %s(grid); }); }
                """.formatted(Json.text(source.name()), source.text(), callee);
        workspace.copy("harness.h");
        return new Commands(
                command(
                        workspace.program(),
                        FLAGS,
                        workspace.onlyInSandbox(
                                sandbox -> List.of("-fmax-errors=5", "-pipe", "-I", sandbox.prepared())),
                        "-I",
                        workspace.seenAs(),
                        "-o",
                        workspace.path("program"),
                        workspace.write("main.cpp", text)),
                List.of(workspace.path("program")));
    }

    /** Most of a compilation is reading the standard library, which a precompiled header saves. */
    @Override
    public List<String> prepare(Workspace workspace) throws IOException {
        return command(workspace.program(), FLAGS, "-x", "c++-header", workspace.copy("harness.h"));
    }

    /** Libraries such as Boost and LEMON have the puzzle's solver in a header. */
    @Override
    public Toolchain locate(Path program) throws IOException {
        Toolchain compiler = Toolchain.at(program);
        Path headers = Path.of("/usr/include");
        return compiler.needing(
                        compiler.isTheSystems() ? Path.of("/usr/lib/gcc") : compiler.prefix(),
                        Path.of("/usr/libexec/gcc"),
                        Path.of("/etc/alternatives"),
                        headers)
                .without(Toolchain.matching(headers, "*").stream()
                        .filter(each -> Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS))
                        .filter(each -> !String.valueOf(each.getFileName()).matches(STANDARD_HEADERS))
                        .toList());
    }
}
