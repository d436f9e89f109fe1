package stones.grader.cli;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.UUID;
import org.apache.commons.io.function.IOSupplier;
import stones.grader.GridDrawing;
import stones.grader.language.Language;
import stones.grader.program.Judging;
import stones.grader.program.Task;
import stones.grader.submit.AssignmentClient;
import stones.grader.submit.JudgeClient;
import stones.testcases.Json;
import stones.testcases.file.Folders;
import stones.testcases.file.InputFile;
import stones.testcases.write.TextTable;

/** What {@code submit} does for an assignment that takes programs: it sends the file, and waits for its result. */
record ProgramSubmission(Terminal terminal, AssignmentClient assignment, Path file) {
    private static final Duration PAUSE = Duration.ofMillis(400);

    /** The confirmation is asked once the student has been told what sending costs. */
    int run(double penalty, IOSupplier<Boolean> confirmation) throws IOException, InterruptedException {
        InputFile source = Folders.list(file).get(0);
        // A file that the judge would refuse is refused before the question.
        Language.of(source);
        Task.textOf(source);
        JsonNode left = assignment.programs().path("attemptsLeft");
        terminal.print(Terminal.safe(source.baseName() + " will be judged on hidden grids."
                + (left.isNumber()
                        ? " That uses one attempt, of " + left.asInt() + " left, unless it does not compile."
                        : "")));
        if (penalty > 0) {
            terminal.print("The deadline has passed, so it loses " + Math.round(100 * penalty) + "% of its score.");
        }
        if (!confirmation.get()) {
            terminal.print("Nothing was sent.");
            return ExitCode.REJECTED;
        }
        // With this key, running the command again after a lost connection sends nothing twice.
        String key = source.baseName().hashCode() + "-" + UUID.nameUUIDFromBytes(source.bytes());
        JsonNode receipt = assignment.sendProgram(source.baseName(), source.bytes(), key);
        terminal.print("Received as #" + receipt.path("id").asLong() + ": "
                + assignment.urlOfProgram(receipt.path("id").asLong()));
        return print(await(receipt));
    }

    private JsonNode await(JsonNode receipt) throws IOException, InterruptedException {
        JsonNode program = receipt;
        String said = "";
        while (program.path("status").asText().matches("waiting|running")) {
            long place = program.path("place").asLong();
            String state = program.path("noWorker").asBoolean()
                    ? "No worker is judging this language just now. The program is safe, so you may stop waiting with Ctrl-C."
                    : place == 0 ? "It is being judged." : "It is number " + place + " in the queue.";
            terminal.out().append(state.equals(said) ? "" : state + "\n").flush();
            said = state;
            Thread.sleep(PAUSE.multipliedBy(Math.max(1, Math.min(10, place))).toMillis());
            try {
                program = assignment.program(receipt.path("id").asLong());
            } catch (JudgeClient.UnreachableException e) {
                // The program is stored, and a server that restarts will still have it.
            }
        }
        return program;
    }

    private int print(JsonNode program) throws IOException {
        if (program.path("status").asText().equals("failed")) {
            terminal.print(
                    "A fault in the judge has kept it from being judged. It used no attempt, and the course's staff have been told.");
            return ExitCode.OUR_FAULT;
        }
        if (program.has("compileError")) {
            terminal.print(Terminal.safeLines(program.get("compileError").asText()) + "\nThis used no attempt.");
            return ExitCode.REJECTED;
        }
        if (!program.has("score")) {
            terminal.print("It has been judged. The result is withheld until results are released.");
            return ExitCode.DONE;
        }
        Judging judging = Json.MAPPER
                .readerFor(Judging.class)
                .without(DeserializationFeature.FAIL_ON_UNKNOWN_PROPERTIES)
                .readValue(program);
        TextTable table = new TextTable("group", "verdict", "CPU time");
        judging.groups().forEach(group -> table.add(group.name(), group.verdict(), group.cpuMillis() + " ms"));
        terminal.print("");
        table.print(terminal.out());
        terminal.print("\nScore: " + program.get("score").asText() + " of 100");
        if (judging.counterexample() != null) {
            terminal.print(
                    "\n" + GridDrawing.of(judging.counterexample().grid()).stripTrailing());
        }
        if (!judging.help().isEmpty()) {
            terminal.print("\n" + Terminal.safeLines(judging.help()));
        }
        if (judging.advice() != null) {
            terminal.print("Learn that method at "
                    + assignment.url("/learn/" + judging.advice().method().id()));
        }
        return program.get("score").asDouble() == 100 ? ExitCode.DONE : ExitCode.REJECTED;
    }
}
