package stones.grader.cli;

import java.io.IOException;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import stones.grader.batch.JudgedProgram;
import stones.grader.batch.ProgramFinder;
import stones.grader.batch.ProgramFormat;
import stones.grader.batch.SentProgram;
import stones.grader.language.Language;
import stones.grader.program.Group;
import stones.grader.program.HiddenGrids;
import stones.grader.program.ProgramJudge;
import stones.grader.program.ProgramRules;
import stones.grader.program.ProgramRulesReader;
import stones.testcases.BadInputException;
import stones.testcases.Case;
import stones.testcases.Progress;
import stones.testcases.Words;
import stones.testcases.file.Document;
import stones.testcases.file.Folders;

@Command(
        description = {
            "Judges other people's functions on hidden grids, in a sandbox. It needs Linux and bubblewrap.",
            "Exit 0 if all score 100, 1 if not, and 2 if there is no sandbox."
        },
        footer = {
            "",
            "Examples:",
            "  stones judge solution.py",
            "  stones judge submissions.zip --format csv > grades.csv",
            "  stones judge model.jsonl --seed 7 --format jsonl"
        })
final class JudgeCommand implements Callable<Integer> {
    /** JSON's readers keep a whole number exact only up to this. */
    private static final long MAX_DRAWN_SEED = 1L << 53;

    private final Terminal terminal;

    @Parameters(
            paramLabel = "PATH",
            arity = "1..*",
            description =
                    "A source file; or a folder or zip with a file or a folder for each student; or a download from Canvas or Moodle; or a .jsonl file with a code and a language on each line.")
    private List<Path> paths = new ArrayList<>();

    @Option(
            names = "--groups",
            paramLabel = "FILE",
            description = "A JSON object with groups, languages and memory, in place of the usual ones.")
    private @Nullable Path rulesFile;

    @Option(
            names = "--seed",
            paramLabel = "N",
            description = "Draw the hidden grids from this number (default: a new one, which is printed).")
    private @Nullable Long chosenSeed;

    @Mixin
    private ExpectOption expect = new ExpectOption();

    @Mixin
    private JobsOption jobs = new JobsOption();

    @Option(names = "--format", paramLabel = "FORMAT", description = "text (the default), json, jsonl or csv.")
    private ProgramFormat format = ProgramFormat.TEXT;

    JudgeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() throws IOException, InterruptedException {
        int atOnce = jobs.count();
        ProgramRules rules = rulesFile == null
                ? ProgramRules.USUAL
                : ProgramRulesReader.read(
                        Document.read(Folders.list(rulesFile).get(0)).get(0).text(), ProgramRules.USUAL);
        List<SentProgram> programs = find();
        long seed = chosenSeed != null ? chosenSeed : new SecureRandom().nextLong(MAX_DRAWN_SEED);
        List<Group> groups = HiddenGrids.draw(rules, seed, name -> Uncheck.get(() -> suite(name)), () -> {})
                .groups(rules);
        try (ProgramJudge judge = new ProgramJudge(guard -> {})) {
            if (chosenSeed == null) {
                terminal.warn("The hidden grids are those of --seed " + seed + ".");
            }
            List<Callable<JudgedProgram>> tasks = programs.stream()
                    .<Callable<JudgedProgram>>map(
                            sent -> () -> JudgedProgram.of(sent, judge, rules, groups, expect.kind))
                    .toList();
            return CtrlC.letFinish(terminal, () -> {
                List<JudgedProgram> results =
                        terminal.withProgress("Judging", progress -> run(tasks, atOnce, progress));
                format.write(results, groups.stream().map(Group::name).toList(), seed, terminal.out());
                terminal.out().flush();
                reportGaps(results, programs.size());
                return results.stream().filter(JudgedProgram::hasFullMarks).count() == programs.size()
                        ? ExitCode.DONE
                        : ExitCode.REJECTED;
            });
        }
    }

    private List<SentProgram> find() throws IOException {
        ProgramFinder finder = new ProgramFinder();
        for (Path path : paths) {
            finder.add(path);
        }
        finder.problems().forEach(terminal::warn);
        if (finder.programs().isEmpty()) {
            throw new BadInputException("There is no program to judge. A source file must end in "
                    + Language.extensions(List.of(Language.values())) + ".");
        }
        return finder.programs();
    }

    /** A path is taken from the folder of the file that names it. */
    private List<Case> suite(String name) throws IOException {
        String path = name.startsWith("@") || rulesFile == null
                ? name
                : rulesFile.resolveSibling(name).toString();
        return SuiteArguments.solved(SuiteArguments.readWhole(path, terminal), terminal)
                .cases();
    }

    /** After Ctrl-C, it returns those that were judged before the first that was not. */
    private static List<JudgedProgram> run(List<Callable<JudgedProgram>> tasks, int atOnce, Progress progress)
            throws InterruptedException {
        ExecutorService threads = Executors.newFixedThreadPool(atOnce);
        List<JudgedProgram> results = new ArrayList<>();
        try {
            for (Future<JudgedProgram> next :
                    tasks.stream().map(threads::submit).toList()) {
                progress.advance(results.size(), tasks.size());
                results.add(next.get());
            }
        } catch (ExecutionException e) {
            if (!(e.getCause() instanceof InterruptedException)) {
                ExceptionUtils.rethrow(e.getCause());
            }
        } finally {
            threads.shutdownNow();
        }
        return results;
    }

    /** A gradebook's file has no room to say why a score is blank. */
    private void reportGaps(List<JudgedProgram> results, int total) {
        if (format == ProgramFormat.CSV) {
            results.stream()
                    .filter(each -> each.problem() != null)
                    .forEach(each -> terminal.warn(each.sent().place() + " has no score. " + each.problem()));
        }
        if (results.size() < total) {
            terminal.warn("Stopped after " + results.size() + " of " + Words.count(total, "program") + ".");
        }
    }
}
