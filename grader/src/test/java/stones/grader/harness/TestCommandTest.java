package stones.grader.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.cli.CliHelper;
import stones.grader.function.CallResult;
import stones.reference.Grid;

class TestCommandTest extends FunctionTestBase {
    @Test
    void oneProcessServesAllGridsAndItsPrintsAreShownWithTheFailure() throws IOException {
        Path starts = folder.resolve("starts");
        CliHelper run = test(
                "py",
                "open('" + starts + "', 'a').write('x')\n"
                        + pairing("py", "greedy = True; print('saw', grid, '\\033[2J')"));
        String grid = run.out().lines().findFirst().orElseThrow().replace("WRONG_COUNT on ", "");
        assertThat(starts).hasContent("x");
        assertThat(run.out())
                .contains("saw " + grid.replace(",", ", "), "the nearest pile")
                .containsOnlyOnce("saw")
                .doesNotContain("\033");
    }

    @Test
    void withAnySizeTheFailureHasTheFewestCells() throws IOException {
        JsonNode json = test(
                        "js",
                        pairing("js", "if (grid.length !== 3) return -7;"),
                        "--any-size",
                        "--json",
                        "--time-limit",
                        "300")
                .json();
        assertThat(json.at("/failure/grid")).hasToString("[[1]]");
    }

    /** A pool interrupts its idle threads when it is shut down, and the process serves the next pool. */
    @Test
    void interruptingAThreadThatNoLongerWaitsLeavesTheProcessAlone() throws Exception {
        Grid solved = Grid.of(new int[] {1});
        try (UserFunction function = new UserFunction(save("py", "def minimumMoves(grid): return 0"));
                FunctionCaller caller = new FunctionCaller(function)) {
            caller.call(solved, Duration.ofSeconds(10));
            Thread.currentThread().interrupt();
            for (long end = System.nanoTime() + 200_000_000; System.nanoTime() < end; ) {
                Thread.onSpinWait();
            }
            assertThat(Thread.interrupted()).isTrue();
            assertThat(caller.call(solved, Duration.ofSeconds(10))).isEqualTo(new CallResult.Returned("0"));
        }
    }

    @Test
    void runningOutOfMemoryOnALargerSizeIsAReachAndNoFailure() throws IOException {
        CliHelper run = test(
                "js",
                pairing("js", "if (grid.flat().length > 25) new Array(2 ** 40);"),
                "--any-size",
                "--time-limit",
                "300");
        assertThat(run.out())
                .contains(
                        "Right on all 2,232 grids of up to 6 cells.",
                        "up to 5 x 5, and did not finish 5 x 6 for lack of memory");
        assertThat(run.code()).isZero();
    }

    @Test
    void movesAreReplayed() throws IOException {
        String flow = Files.readString(Path.of("src/test/resources/functions/flow.py"));
        assertThat(test("py", flow, "--time-limit", "300").out()).startsWith("PASSED");
        assertThat(test("py", flow.replace("(r, c, y, x)", "(r, c, r, c)")).out())
                .startsWith("ILLEGAL_MOVE on")
                .contains("Move 1 stays on");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        def minimumMoves(grid): pass                      | 1 | The function returned None.
        def minimumMoves(grid): return inf                | 1 | The function returned Infinity.
        def minimumMoves(grid): return minimumMoves(grid) | 1 | RecursionError
        def minimumMoves(grid): exit(4)                   | 1 | SystemExit: 4
        def minimumMoves(grid): __import__('os')._exit(4) | 1 | exit code 4
        def minMoves(grid): return 0                      | 2 | has no function minimumMoves
        print('minimumMoves')                             | 2 | has no function minimumMoves
        import nothing_here; minimumMoves = len           | 2 | ModuleNotFoundError
        minimumMoves = input()                            | 2 | EOFError
        """)
    void aSlipIsNamed(String source, int code, String message) throws IOException {
        CliHelper run = test("py", source);
        assertThat(run.out() + run.err()).contains(message).doesNotContain("harness");
        assertThat(run.code()).isEqualTo(code);
    }

    @ParameterizedTest
    @CsvSource({"mine.rb, Use one of .py", "absent.py, no such file"})
    void aFileThatCannotBeUsedIsBadInput(String name, String message) {
        CliHelper run = CliHelper.of("", "test", folder.resolve(name));
        assertThat(run.err()).contains(message);
        assertThat(run.code()).isEqualTo(2);
    }
}
