package stones.grader.language;

import static stones.grader.language.Workspace.command;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.SystemUtils;
import stones.testcases.Json;

final class CppHarness implements Harness {
    /** C++26, C++23 and C++20, by the names that compilers knew first. */
    private static final List<String> STANDARDS = List.of("-std=c++2c", "-std=c++2b", "-std=c++2a");

    /** With these, GCC's and LLVM's libraries stop at an index that is out of range. */
    private static final List<String> CHECKS =
            List.of("-D_GLIBCXX_ASSERTIONS", "-D_LIBCPP_HARDENING_MODE=_LIBCPP_HARDENING_MODE_FAST");

    /** The folders of the C and C++ standard libraries and of the kernel. */
    private static final String STANDARD_HEADERS = "c\\+\\+|.*-linux-.*|linux|asm|asm-generic|bits|gnu|sys";

    private final Map<String, String> newestStandards = new ConcurrentHashMap<>();

    @Override
    public List<String> programs() {
        return List.of("g++", "clang++");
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
                        compiler(workspace),
                        "-O2",
                        workspace.onlyInSandbox(
                                sandbox -> List.of("-fmax-errors=5", "-pipe", "-I", sandbox.prepared())),
                        List.of("-I", workspace.seenAs(), "-o", workspace.executable()),
                        workspace.write("main.cpp", text)),
                List.of(workspace.executable()));
    }

    private List<String> compiler(Workspace workspace) throws IOException {
        workspace.write("missing/bits/stdc++.h", Workspace.resource("stdc++.h"));
        String standard = newestStandards.computeIfAbsent(workspace.program(), CppHarness::newestStandard);
        return command(workspace.program(), standard, "-w", CHECKS, "-idirafter", workspace.path("missing"));
    }

    /** A compiler lists its macros only if it knows the standard. */
    private static String newestStandard(String compiler) {
        return STANDARDS.stream()
                .filter(standard -> !Uncheck.get(
                                () -> Toolchain.output(Path.of(compiler), standard, "-xc++", "-dM", "-E", "-"))
                        .isEmpty())
                .findFirst()
                .orElseThrow(() -> new UnusableFunctionException(
                        compiler + " cannot compile C++20. Install a newer compiler, and put it first on the PATH.",
                        ""));
    }

    /** Optimised code shares instructions among lines, so the line comes from a plain build. */
    @Override
    public Optional<CrashTools> crashTools(Workspace workspace) throws IOException {
        if (SystemUtils.IS_OS_WINDOWS) {
            return Optional.empty();
        }
        String program = workspace.path("traced");
        List<String> compile = command(
                compiler(workspace),
                List.of("-g1", "-fPIE", "-pie", "-I", workspace.seenAs(), "-o", program),
                List.of(workspace.path("main.cpp"), workspace.copy("frames.cpp"), "-ldl"));
        return Optional.of(new CrashTools(
                new Commands(compile, List.of(program)),
                SystemUtils.IS_OS_MAC
                        ? List.of("atos", "-o", program, "-offset")
                        : List.of("addr2line", "-e", program)));
    }

    /** Most of a compilation is reading the standard library, which a precompiled header saves. */
    @Override
    public List<String> prepare(Workspace workspace) throws IOException {
        return command(compiler(workspace), "-O2", "-x", "c++-header", workspace.copy("harness.h"));
    }

    /** Libraries such as Boost and LEMON have the puzzle's solver in a header. */
    @Override
    public Toolchain locate(Path program) throws IOException {
        Toolchain compiler = Toolchain.at(program);
        List<Path> headers = new ArrayList<>(Toolchain.matching(Path.of("/usr/include"), "*"));
        if (!compiler.isTheSystems()) {
            headers.addAll(Toolchain.matching(compiler.prefix().resolve("include"), "*"));
            // It may be installed in somebody's home, so only its own parts of that folder are shown.
            compiler = compiler.needingAll(compiler.prefix().toString(), "{bin,include,lib64,libexec,*-linux-*}");
        }
        return compiler.needing(Path.of("/usr/include"))
                .needingTheSystemsGcc()
                .without(headers.stream()
                        .filter(each -> Files.isDirectory(each, LinkOption.NOFOLLOW_LINKS))
                        .filter(each -> !String.valueOf(each.getFileName()).matches(STANDARD_HEADERS))
                        .toList());
    }
}
