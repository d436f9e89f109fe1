package stones.grader.program;

import static org.assertj.core.api.Assertions.assertThat;
import static stones.grader.program.JudgeHelper.python;

import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Iterator;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.answer.Expect;
import stones.grader.harness.Machine;
import stones.grader.harness.UserFunction;
import stones.grader.language.Language;
import stones.grader.language.Source;
import stones.grader.language.Workspace;
import stones.grader.process.RunningProgram;
import stones.grader.sandbox.Sandbox;

/** A group is run again only if the machine may be to blame. */
class SecondTryTest {
    /** A sandboxed program can remember nothing, so this gives each of its starts another source. */
    private record ChangingMachine(Machine real, Iterator<String> sources) implements Machine {
        @Override
        public Workspace newWorkspace(Language language) throws IOException {
            return real.newWorkspace(language);
        }

        @Override
        public Duration timeToCompile() {
            return real.timeToCompile();
        }

        @Override
        public RunningProgram startCompiler(Workspace workspace, List<String> command) throws IOException {
            return real.startCompiler(workspace, command);
        }

        @Override
        public RunningProgram startFunction(Workspace workspace, List<String> command) throws IOException {
            Files.writeString(workspace.folder().resolve("source"), python(sources.next()));
            return real.startFunction(workspace, command);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            time.sleep(20)                       | return 0      | ACCEPTED
            os.kill(os.getpid(), 9)              | return 0      | ACCEPTED
            time.sleep(20)                       | does not load | TIME_LIMIT
            while time.process_time() < 20: pass | return 0      | TIME_LIMIT
            return 1                             | return 0      | WRONG_COUNT
            """)
    void theVerdictOfTwoStarts(String first, String second, GroupVerdict verdict) throws Exception {
        JudgeHelper.assumeSandbox();
        try (Sandbox sandbox = new Sandbox();
                UserFunction function = new UserFunction(
                        Source.of("mine.py", Language.PYTHON, python(first)),
                        new ChangingMachine(
                                new Installation(sandbox, Language.PYTHON).machine(),
                                List.of(first, second).iterator()))) {
            Group group = JudgeHelper.group("solved", 0.5, new int[] {1}, 0);
            assertThat(new GroupRun(function, group, Expect.COUNT).run().verdict())
                    .isEqualTo(verdict);
        }
    }
}
