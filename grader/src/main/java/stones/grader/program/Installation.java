package stones.grader.program;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.grader.answer.Expect;
import stones.grader.harness.UserFunction;
import stones.grader.language.Language;
import stones.grader.language.Source;
import stones.grader.language.UnusableFunctionException;
import stones.grader.sandbox.Sandbox;
import stones.grader.sandbox.SandboxException;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.testcases.Words;

/** One language on this machine. Its installed programs are tried in turn, once, until one passes the self-test. */
final class Installation {
    private static final Case SOLVED = new Case("solved", "solved", Grid.of(new int[] {1}), 0);

    private final Sandbox sandbox;
    private final Language language;
    private @Nullable SandboxMachine machine;
    private @Nullable String problem;

    Installation(Sandbox sandbox, Language language) {
        this.sandbox = sandbox;
        this.language = language;
    }

    /** Throws a {@link SandboxException} if none works. */
    synchronized SandboxMachine machine() throws InterruptedException {
        if (machine == null && problem == null) {
            search();
        }
        if (machine == null) {
            throw new SandboxException(requireNonNull(problem));
        }
        return machine;
    }

    private void search() throws InterruptedException {
        String failure = "it is not installed";
        for (Path program : language.installed()) {
            try {
                machine = tested(SandboxMachine.prepare(sandbox, language, program));
                return;
            } catch (IOException | UnusableFunctionException e) {
                failure = program + " does not work in the sandbox (" + Words.line(String.valueOf(e.getMessage()), 400)
                        + ")";
            }
        }
        problem = language.title + " cannot be judged here, because " + failure + ". Install " + language.needs
                + " where every user can read it, and put it on the PATH.";
    }

    /** The starter function is right on a grid that is solved. */
    private SandboxMachine tested(SandboxMachine candidate) throws IOException, InterruptedException {
        Source starter = Source.of("solution." + language.id(), language, language.harness.starter());
        try (UserFunction function = new UserFunction(starter, candidate)) {
            FailedGrid failure = new GroupRun(function, new Group("self-test", 5, List.of(SOLVED)), Expect.COUNT)
                    .run()
                    .failure();
            if (failure != null) {
                throw new IOException(failure.message());
            }
            return candidate;
        }
    }
}
