package stones.grader.cli;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.grader.language.Language;
import stones.grader.process.ShutdownHook;
import stones.grader.program.ProgramJudge;
import stones.grader.worker.JobQueue;
import stones.grader.worker.RemoteQueue;
import stones.grader.worker.Worker;
import stones.testcases.BadInputException;

@Command(
        description = {
            "Judges a server's programs on this machine, in a sandbox, until it is stopped. It needs Linux and bubblewrap.",
            "STONES_TOKEN must hold a token from: stones user token ADMIN --scope worker"
        },
        footer = {"", "Examples:", "  stones worker --self-test", "  stones worker https://judge.example.edu --jobs 4"})
final class WorkerCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "URL", arity = "0..1", description = "The judge's address.")
    private @Nullable String url;

    @Mixin
    private JobsOption jobs = new JobsOption();

    @Option(names = "--self-test", description = "Only try each guard and each language. Exit 0 if the sandbox holds.")
    private boolean selfTest;

    WorkerCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        if (selfTest) {
            return selfTest();
        }
        if (url == null) {
            throw new BadInputException("Give the judge's address, or --self-test.");
        }
        int atOnce = jobs.count();
        JobQueue queue = new RemoteQueue(url, requireNonNullElse(System.getenv("STONES_TOKEN"), ""));
        try (ProgramJudge judge = new ProgramJudge(guard -> {});
                Worker worker = new Worker(
                        queue, judge, Worker.hostName(), List.of(Language.values()), atOnce, terminal::warn)) {
            return work(worker);
        }
    }

    @SuppressWarnings("try")
    private static int work(Worker worker) throws InterruptedException {
        try (ShutdownHook hook = new ShutdownHook(worker::close)) {
            worker.await();
            return ExitCode.DONE;
        }
    }

    private int selfTest() throws IOException, InterruptedException {
        try (ProgramJudge judge = new ProgramJudge(guard -> say("ok       " + guard))) {
            for (Language language : Language.values()) {
                say(judge.problemWith(language)
                        .map(problem -> "missing  " + problem)
                        .orElse("ok       " + language.title));
            }
            terminal.print("The sandbox holds.");
            return ExitCode.DONE;
        }
    }

    private void say(String line) {
        try {
            terminal.print(Terminal.safe(line));
            terminal.out().flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
