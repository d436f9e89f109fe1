package stones.bench;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import stones.grader.language.Language;
import stones.testcases.Case;

/** DMOJ's judge, through its own command line, with one problem that has a test for each grid. */
final class DmojPeer implements AutoCloseable {
    private static final Map<Language, String> EXECUTORS =
            Map.of(Language.PYTHON, "PY3", Language.JAVA, "JAVA", Language.CPP, "CPP20");

    private final Path folder = Bench.FOLDER.resolve("dmoj").toAbsolutePath();
    private final int tests;
    private final Process process;
    private final BufferedReader replies;

    DmojPeer(String command, List<Case> cases) throws IOException {
        tests = cases.size();
        Path problem = Files.createDirectories(folder.resolve("problems/stones"));
        StringBuilder list = new StringBuilder("test_cases:\n");
        for (int i = 0; i < tests; i++) {
            Files.writeString(problem.resolve(i + ".in"), cases.get(i).grid() + "\n");
            Files.writeString(problem.resolve(i + ".out"), cases.get(i).optimum() + "\n");
            list.append("- {in: %d.in, out: %d.out, points: 1}\n".formatted(i, i));
        }
        Files.writeString(problem.resolve("init.yml"), list);
        Path settings = Files.writeString(folder.resolve("judge.yml"), """
                problem_storage_globs: [%s/problems/*]
                runtime: {python3: %s, g++20: /usr/bin/g++, java: %s, java_mode: server, javac: %sc}
                """.formatted(folder, ProgramBench.PYTHON, Programs.JAVA, Programs.JAVA));
        ProcessBuilder builder = Programs.of(command + " --no-ansi --history " + folder.resolve("history") + " -c "
                        + settings + " -e " + String.join(",", EXECUTORS.values()))
                .redirectError(ProcessBuilder.Redirect.INHERIT);
        builder.environment().put("PYTHONUNBUFFERED", "1");
        process = builder.start();
        replies = process.inputReader(UTF_8);
    }

    boolean accepts(Language language, String source) throws IOException {
        Path file = Files.writeString(folder.resolve("Main." + language.id()), source);
        BufferedWriter commands = process.outputWriter(UTF_8);
        commands.write("submit stones " + EXECUTORS.get(language) + " " + file + " -tl 10 -ml 524288\n");
        commands.flush();
        int accepted = 0;
        for (String line = ""; !line.contains("Done grading"); line = requireNonNull(replies.readLine(), "DMOJ has ended")) {
            if (line.contains("unknown ")) {
                throw new IOException("DMOJ says: " + line);
            }
            accepted += line.matches(".*Test case +\\d+ AC.*") ? 1 : 0;
        }
        return accepted == tests;
    }

    @Override
    public void close() throws IOException {
        process.getOutputStream().close();
        process.onExit().join();
    }
}
