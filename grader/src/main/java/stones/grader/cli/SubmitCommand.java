package stones.grader.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;
import stones.grader.GridDrawing;
import stones.grader.Outcome;
import stones.grader.batch.CommandRunner;
import stones.grader.harness.FunctionCaller;
import stones.grader.harness.UserFunction;
import stones.grader.submit.AssignmentClient;
import stones.grader.submit.AssignmentClient.GradedCase;
import stones.grader.submit.OwnAnswers;
import stones.testcases.BadInputException;
import stones.testcases.Words;
import stones.testcases.write.TextTable;

@Command(
        description = {
            "Runs your minimumMoves(grid) on your grids of an assignment, shows the answers, and sends them with the source once you agree.",
            "If the assignment takes programs, it sends the file instead, and waits for its result.",
            "It never solves a grid. STONES_TOKEN must hold an API token from the judge's Account page."
        },
        customSynopsis = {
            "stones submit [OPTIONS] URL FILE",
            "       stones submit [OPTIONS] URL [--source FILE]... -- COMMAND..."
        },
        footer = {
            "",
            "A COMMAND, in any language, gets a line R C and then the rows on standard",
            "input, and prints its answer.",
            "",
            "Examples:",
            "  stones submit https://judge.example.edu/courses/algo/assignments/hw1 solution.py",
            "  stones submit URL --source stones.rb -- ruby stones.rb"
        })
final class SubmitCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(index = "0", paramLabel = "URL", description = "The address of the assignment's page.")
    private String url = "";

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "FILE", description = TestCommand.FILE_HELP)
    private List<String> words = List.of();

    @Option(names = "--source", paramLabel = "FILE", description = "A file to send with a COMMAND's answers.")
    private List<Path> sources = new ArrayList<>();

    @Spec
    private @Nullable CommandSpec spec;

    @Option(names = "--yes", description = "Send without asking.")
    private boolean yes;

    @Option(names = "--time-limit", paramLabel = "SECONDS", description = "The CPU time for each grid (default: 30).")
    private double seconds = 30;

    SubmitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        Duration limit = TimeLimit.of(seconds);
        boolean isCommand = requireNonNull(spec)
                .commandLine()
                .getParseResult()
                .originalArgs()
                .contains("--");
        if (!isCommand) {
            requireOneFunction();
            sources.add(0, Path.of(words.get(0)));
        }
        for (Path source : sources) {
            if (!Files.isRegularFile(source)) {
                throw new NoSuchFileException(source.toString());
            }
        }
        AssignmentClient assignment =
                new AssignmentClient(url, Objects.requireNonNullElse(System.getenv("STONES_TOKEN"), ""));
        JsonNode settings = assignment.settings();
        terminal.print(Terminal.safe(settings.path("title").asText()));
        JsonNode standing = assignment.standing();
        if (!standing.path("open").asBoolean()) {
            throw new BadInputException("This assignment is not open to you, so nothing was run or sent.");
        }
        if (settings.has("program")) {
            if (isCommand || sources.size() > 1) {
                throw new BadInputException(
                        "This assignment judges one file on hidden grids, so it takes no command or --source. Name that file alone.");
            }
            return new ProgramSubmission(terminal, assignment, sources.get(0))
                    .run(standing.path("penaltyNow").asDouble(), () -> yes || confirm("Send it?"));
        }
        List<GradedCase> cases = new ArrayList<>();
        for (GradedCase each : assignment.cases()) {
            if (Objects.equals(each.attemptsLeft(), 0)) {
                terminal.print(Terminal.safe(each.name() + " is left out: it has no attempts left."));
            } else {
                cases.add(each);
            }
        }
        terminal.print(
                "Running " + Terminal.safe(String.join(" ", words)) + " on " + Words.count(cases.size(), "grid") + ".");
        terminal.out().flush();
        OwnAnswers answers;
        try {
            answers = isCommand ? answersOfCommand(cases, limit) : answersOfFunction(cases, limit);
        } catch (InterruptedException ctrlC) {
            return ExitCode.REJECTED;
        }
        printLeftOut(answers.leftOut());
        if (answers.answers().isEmpty()) {
            terminal.print("There is no answer to send.");
            return ExitCode.REJECTED;
        }
        byte[] zip = answers.zipWith(sources.stream().distinct().toList());
        if (!preview(
                        assignment.upload(zip, true),
                        answers,
                        cases,
                        standing.path("penaltyNow").asDouble())
                || !(yes || confirm("Send them?"))) {
            terminal.print("Nothing was sent.");
            return ExitCode.REJECTED;
        }
        return printReceipts(assignment.upload(zip, false)) && answers.leftOut().isEmpty()
                ? ExitCode.DONE
                : ExitCode.REJECTED;
    }

    private void requireOneFunction() {
        if (words.size() > 1) {
            throw new BadInputException("Name one file with your function, or put -- before a command.");
        }
    }

    private OwnAnswers answersOfFunction(List<GradedCase> cases, Duration limit)
            throws IOException, InterruptedException {
        try (UserFunction function = new UserFunction(sources.get(0));
                FunctionCaller caller = new FunctionCaller(function)) {
            OwnAnswers answers = OwnAnswers.of(caller, cases, limit);
            function.note().ifPresent(terminal::warn);
            return answers;
        }
    }

    private OwnAnswers answersOfCommand(List<GradedCase> cases, Duration limit)
            throws IOException, InterruptedException {
        try (CommandRunner runner = new CommandRunner(words, limit)) {
            return OwnAnswers.of(runner, cases);
        }
    }

    /** A traceback that several cases share is shown once, with the first one's grid. */
    private void printLeftOut(Map<GradedCase, String> leftOut) throws IOException {
        Map<String, String> firstWith = new HashMap<>();
        for (Map.Entry<GradedCase, String> entry : leftOut.entrySet()) {
            String name = entry.getKey().name();
            String earlier = firstWith.putIfAbsent(entry.getValue(), name);
            terminal.print(Terminal.safeLines(
                    earlier != null
                            ? name + " is left out, for the same reason as " + earlier + "."
                            : "\n" + name + " is left out:\n"
                                    + GridDrawing.of(entry.getKey().grid()) + entry.getValue()));
        }
    }

    /** Returns whether the judge would take the upload. */
    private boolean preview(JsonNode report, OwnAnswers answers, List<GradedCase> cases, double penalty)
            throws IOException {
        Map<String, String> attempts = new HashMap<>();
        cases.forEach(each -> attempts.put(
                each.name(),
                each.attemptsLeft() == null ? "a new attempt" : "a new attempt, of " + each.attemptsLeft() + " left"));
        TextTable table = new TextTable("case", "answer", "uses");
        for (JsonNode line : report.path("answers")) {
            String name = line.path("case").asText();
            table.add(
                    name,
                    Words.line(answers.answers().getOrDefault(name, ""), 40),
                    line.path("unchanged").asBoolean()
                            ? "no attempt: it is unchanged"
                            : attempts.getOrDefault(name, ""));
        }
        terminal.print("");
        table.print(terminal.out());
        String names =
                sources.stream().map(each -> String.valueOf(each.getFileName())).collect(joining(", "));
        terminal.print(Terminal.safe(
                sources.isEmpty()
                        ? "No source goes with them. To send yours, add --source FILE."
                        : "The source, " + names + ", goes with them."));
        if (penalty > 0) {
            terminal.print(
                    "The deadline has passed, so new answers lose " + Math.round(100 * penalty) + "% of their score.");
        }
        for (JsonNode problem : report.path("problems")) {
            terminal.print(Terminal.safe(problem.path("file").asText() + ": "
                    + problem.path("message").asText()));
        }
        return report.path("problems").isEmpty();
    }

    private boolean confirm(String question) throws IOException {
        terminal.out().append(question + " [y/N] ").flush();
        String reply = new BufferedReader(new InputStreamReader(terminal.in(), UTF_8)).readLine();
        if (reply == null) {
            terminal.print("\nTo send without being asked, add --yes.");
        }
        return reply != null && reply.strip().matches("(?i)y|yes");
    }

    /** Returns false if a verdict is shown that is not an acceptance. */
    private boolean printReceipts(JsonNode report) throws IOException {
        TextTable table = new TextTable("case", "receipt", "verdict", "message");
        boolean accepted = true;
        for (JsonNode line : report.path("answers")) {
            String verdict = line.path("verdict").asText("withheld");
            accepted &= !line.has("verdict") || verdict.equals(Outcome.ACCEPTED.name());
            table.add(
                    line.path("case").asText(),
                    "#" + line.path("id").asLong(),
                    verdict,
                    line.path("message").asText());
        }
        terminal.print("\nSent.");
        table.print(terminal.out());
        return accepted;
    }
}
