package stones.grader.program;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;
import stones.grader.language.Language;
import stones.grader.process.SearchPath;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.testcases.Parallel;
import stones.testcases.read.BundledSuite;
import stones.testcases.read.SuiteReader;
import stones.testcases.report.Report;

/** One real judge for all tests, since preparing a language takes seconds. Without bubblewrap they are skipped, unless CI is set. */
public final class JudgeHelper {
    static final int MEMORY = 128;

    /** Its right answer is 0. */
    static final Group SOLVED = group("solved", 10, new int[] {1}, 0);

    private static final boolean IS_CI = System.getenv("CI") != null;

    private static @Nullable ProgramJudge shared;

    private JudgeHelper() {}

    public static void assumeSandbox() {
        assumeTrue(IS_CI || SearchPath.find("bwrap").findAny().isPresent(), "bubblewrap is not installed");
    }

    static synchronized ProgramJudge shared() throws IOException, InterruptedException {
        assumeSandbox();
        if (shared == null) {
            shared = new ProgramJudge(guard -> {});
        }
        return shared;
    }

    static Judging judge(String extension, String source, Group... groups) throws IOException, InterruptedException {
        return judge(extension, source, Expect.COUNT, MEMORY, List.of(groups));
    }

    static Judging judge(String extension, String source, Expect expect, int memory, List<Group> groups)
            throws IOException, InterruptedException {
        Language language = Language.withExtension(extension).orElseThrow();
        assumeTrue(IS_CI || !language.installed().isEmpty(), language.title + " is not installed");
        return shared().judge(new Task("mine." + extension, language, source, expect, memory, groups));
    }

    static Group group(String name, double seconds, int[] row, long optimum) {
        return new Group(name, seconds, List.of(new Case("hidden", "hidden", Grid.of(row), optimum)));
    }

    static List<Group> usualGroups(long seed) {
        return HiddenGrids.draw(ProgramRules.USUAL, seed, name -> Classic.CASES, () -> {})
                .groups(ProgramRules.USUAL);
    }

    private static final class Classic {
        static final List<Case> CASES = Report.of(
                        SuiteReader.read(List.of(BundledSuite.CLASSIC.file())), Parallel.alone())
                .cases();
    }

    /** JavaScript is TypeScript too. */
    public static String fixture(String name) throws IOException {
        return Files.readString(Path.of("src/test/resources/methods", name.replace(".ts", ".js")));
    }

    /** A Python function with these statements. */
    public static String python(String statements) {
        return "def minimumMoves(grid):\n"
                + ("import ctypes, errno, glob, mmap, os, socket, threading, time\n" + statements).indent(4);
    }
}
