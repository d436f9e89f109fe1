package stones.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.ZipEntry;
import stones.grader.SolutionWriter;
import stones.reference.Grid;
import stones.reference.Grids;
import stones.reference.Size;
import stones.reference.flow.FlowSolver;
import stones.testcases.Case;
import stones.testcases.Json;
import stones.testcases.Parallel;
import stones.testcases.Suite;
import stones.testcases.generate.Family;
import stones.testcases.write.SuiteWriter;

/** Times commands as whole processes, from start to exit. */
final class CommandBench {
    private CommandBench() {}

    /** The baseline for start-up time: a program that only prints one line. */
    public static final class Hello {
        private Hello() {}

        public static void main(String[] args) {
            System.out.println("hello");
        }
    }

    static List<Figure> run() throws Exception {
        Grid corner = Family.CORNER.one(new Size(200, 200), 0);
        Path input = Files.writeString(Bench.FOLDER.resolve("corner.in"), SuiteWriter.input(corner));
        Path moves = Bench.FOLDER.resolve("corner.txt");
        try (Writer out = Files.newBufferedWriter(moves)) {
            SolutionWriter.lines(FlowSolver.solve(corner), out);
        }
        ProcessBuilder check = Programs.of("./stones check " + input + " " + moves);
        check.environment().put("JDK_JAVA_OPTIONS", "-Xmx64m");

        Path small = Files.writeString(Bench.FOLDER.resolve("small.in"), "3 3\n1 1 0\n1 1 1\n1 2 1\n");
        Path answer = Files.writeString(Bench.FOLDER.resolve("small.out"), "3\n2 1 2 2\n2 2 1 2\n1 2 0 2\n");
        ProcessBuilder checker = Programs.of(
                "java -jar grader/target/stones-grader.jar checker testlib " + small + " " + answer + " " + answer);
        return List.of(
                compare("`check` on 7,960,000 moves, against `wc -w`", check, Programs.of("wc -w " + moves), 7, 2),
                compare(
                        "`checker` on 3 x 3, against a bare hello",
                        checker,
                        Programs.of("java -jar " + helloJar()),
                        21,
                        3),
                testAgainstABareLoop(),
                compare(
                        "`grade` on 100,000 lines of prose, against 10,000",
                        evaluation(100_000),
                        evaluation(10_000),
                        3,
                        12));
    }

    private static Figure testAgainstABareLoop() throws Exception {
        String function = "bench/src/main/resources/quick.py";
        Path grids = Files.writeString(
                Bench.FOLDER.resolve("all.json"), Grids.all(new Size(3, 3)).toString());
        Pair times = timeInTurn(
                Programs.of("./stones test " + function), Programs.of("python3 " + function + " " + grids), 7);
        return Figure.atMost(
                "`test` on all 3 x 3 grids, beyond a bare Python loop",
                (times.ours() - times.theirs()) / 1000,
                " s",
                2,
                times + " ms");
    }

    /** Each answer is the right count at the end of a kilobyte of prose. */
    private static ProcessBuilder evaluation(int answers) throws IOException {
        Suite suite = Family.TRAPS.generate(new Size(6, 6), 100, 1).solve(Parallel.alone(), problem -> {});
        Path cases = Bench.FOLDER.resolve("cases.jsonl");
        SuiteWriter.write(suite, cases);
        Path lines = Bench.FOLDER.resolve("answers-" + answers + ".jsonl");
        try (Writer out = Files.newBufferedWriter(lines)) {
            for (int i = 0; i < answers; i++) {
                Case answered = suite.cases().get(i % suite.cases().size());
                String prose = "Let me think about this grid. ".repeat(33) + "Final answer: " + answered.optimum();
                out.write(Json.text(Map.of("case", answered.name(), "answer", prose, "model", "m" + i % 7)) + "\n");
            }
        }
        ProcessBuilder grade =
                Programs.of("./stones grade " + cases + " " + lines + " --extract --by model --format json");
        grade.environment().put("JDK_JAVA_OPTIONS", "-Xmx128m");
        return grade;
    }

    private static Figure compare(String what, ProcessBuilder ours, ProcessBuilder baseline, int rounds, double target)
            throws Exception {
        return Figure.ratioAtMost(what, timeInTurn(ours, baseline, rounds), "ms", target);
    }

    private static Pair timeInTurn(ProcessBuilder ours, ProcessBuilder baseline, int rounds) throws Exception {
        return new Turns(0, rounds).medians(() -> millis(ours), () -> millis(baseline));
    }

    private static double millis(ProcessBuilder program) throws IOException, InterruptedException {
        long start = System.nanoTime();
        if (Programs.output(program, 120).isEmpty()) {
            throw new IllegalStateException(program.command() + " timed out");
        }
        return (System.nanoTime() - start) / 1e6;
    }

    private static Path helloJar() throws IOException {
        Manifest manifest = new Manifest();
        manifest.getMainAttributes().put(Attributes.Name.MANIFEST_VERSION, "1.0");
        manifest.getMainAttributes().put(Attributes.Name.MAIN_CLASS, Hello.class.getName());
        Path jar = Bench.FOLDER.resolve("hello.jar");
        String entry = Hello.class.getName().replace('.', '/') + ".class";
        try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar), manifest);
                InputStream in = requireNonNull(Hello.class.getResourceAsStream("/" + entry))) {
            out.putNextEntry(new ZipEntry(entry));
            in.transferTo(out);
        }
        return jar;
    }
}
