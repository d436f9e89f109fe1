package stones.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import stones.grader.answer.Expect;
import stones.grader.language.Language;
import stones.grader.program.Group;
import stones.grader.program.HiddenGrids;
import stones.grader.program.Judging;
import stones.grader.program.ProgramJudge;
import stones.grader.program.ProgramRules;
import stones.grader.program.Task;
import stones.testcases.Case;
import stones.testcases.Parallel;
import stones.testcases.read.BundledSuite;
import stones.testcases.read.SuiteReader;
import stones.testcases.report.Report;

/** Times the judging of right programs on the usual groups, one at a time, by judges that have started already. */
final class ProgramBench {
    /** The system's, which the sandbox and its peers can all read. */
    static final String PYTHON = "/usr/bin/python3";

    private static final int ROUNDS = 5;

    private final ProgramJudge judge;
    private final List<Group> groups;
    private final List<Case> cases;

    private ProgramBench(ProgramJudge judge) {
        this.judge = judge;
        List<Case> classic = Report.of(SuiteReader.read(List.of(BundledSuite.CLASSIC.file())), Parallel.alone())
                .cases();
        groups = HiddenGrids.draw(ProgramRules.USUAL, 1, name -> classic, () -> {})
                .groups(ProgramRules.USUAL);
        cases = groups.stream().flatMap(group -> group.cases().stream()).toList();
    }

    static List<Figure> run() throws Exception {
        try (ProgramJudge judge = new ProgramJudge(guard -> {})) {
            ProgramBench bench = new ProgramBench(judge);
            List<Figure> figures = new ArrayList<>(List.of(bench.againstBare()));
            String dmoj = System.getenv("DMOJ_CLI");
            if (dmoj == null) {
                System.err.println("DMOJ_CLI is not set, so DMOJ's judge is left out.");
            } else {
                figures.add(bench.againstDmoj(dmoj));
            }
            return figures;
        }
    }

    private Figure againstBare() throws Exception {
        Path grids = Files.write(
                Bench.FOLDER.resolve("grids.txt"),
                cases.stream().map(each -> each.grid().toString()).toList());
        Path program = Files.writeString(Bench.FOLDER.resolve("bare.py"), standalone(Language.PYTHON));
        String expected =
                cases.stream().map(each -> String.valueOf(each.optimum())).collect(joining("\n"));
        ProcessBuilder bare = Programs.of(PYTHON + " " + program).redirectInput(grids.toFile());
        Pair times = inTurn(
                Language.PYTHON, () -> Programs.output(bare, 60).orElseThrow().equals(expected));
        return Figure.atMost(
                "Judging a right Python program, beyond running it bare",
                times.ours() - times.theirs(),
                " ms",
                500,
                times + " ms on " + cases.size() + " grids");
    }

    private Figure againstDmoj(String command) throws Exception {
        List<Pair> all = new ArrayList<>();
        List<String> sources = new ArrayList<>();
        try (DmojPeer dmoj = new DmojPeer(command, cases)) {
            for (Language language : List.of(Language.PYTHON, Language.JAVA, Language.CPP)) {
                String source = standalone(language);
                Pair times = inTurn(language, () -> dmoj.accepts(language, source));
                all.add(times);
                sources.add(language.title + " " + times + " ms");
            }
        }
        return new Figure(
                "Programs judged in a second, against DMOJ's judge",
                all.stream().mapToDouble(Pair::theirs).sum()
                        / all.stream().mapToDouble(Pair::ours).sum(),
                "x",
                true,
                3,
                String.join("; ", sources));
    }

    /** Medians, in milliseconds. The first round prepares the language, and is left out. */
    private Pair inTurn(Language language, Callable<Boolean> peer) throws Exception {
        Task task = new Task(
                "flow." + language.id(),
                language,
                function(language),
                Expect.COUNT,
                ProgramRules.USUAL.memory(),
                groups);
        Callable<Boolean> passesAll = () -> judge.judge(task).groups().stream()
                        .filter(Judging.GroupResult::passed)
                        .count()
                == groups.size();
        return new Turns(1, ROUNDS).medians(() -> millis(passesAll), () -> millis(peer));
    }

    private static double millis(Callable<Boolean> isRight) throws Exception {
        long start = System.nanoTime();
        if (!isRight.call()) {
            throw new IllegalStateException("A right program was not accepted.");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static String function(Language language) throws IOException {
        return Files.readString(Path.of("grader/src/test/resources/methods/flow." + language.id()));
    }

    /** The same function as a whole program, which answers each line of its input. */
    private static String standalone(Language language) throws IOException {
        String around = switch (language) {
            case PYTHON -> """
                    import json, sys
                    from collections import Counter, deque
                    from math import inf
                    %s
                    for line in sys.stdin: print(minimumMoves(json.loads(line)))
                    """;
            case JAVA -> """
                    import java.io.*; import java.util.*; import java.util.stream.*;
                    %s
                    public class Main {
                        public static void main(String[] args) {
                            new BufferedReader(new InputStreamReader(System.in)).lines().forEach(line ->
                                System.out.println(new Solution().minimumMoves(
                                    Stream.of(line.substring(2, line.length() - 2).replace("],[", ";").split(";"))
                                        .map(row -> Stream.of(row.split(",")).mapToInt(Integer::parseInt).toArray())
                                        .toArray(int[][]::new))));
                        }
                    }
                    """;
            case CPP -> """
                    #include <bits/stdc++.h>
                    using namespace std;
                    %s
                    int main() {
                        for (string line; getline(cin, line); ) {
                            vector<vector<int>> grid;
                            istringstream in(line.substr(1));
                            for (char before; in >> before; ) {
                                if (before == '[') grid.emplace_back();
                                if (int stones; isdigit(in.peek()) && in >> stones) grid.back().push_back(stones);
                            }
                            cout << Solution().minimumMoves(grid) << endl;
                        }
                    }
                    """;
            default -> throw new IllegalArgumentException(language.title);
        };
        return around.replace("%s", function(language));
    }
}
