package stones.grader.harness;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.cli.CliHelper;
import stones.grader.program.JudgeHelper;

class FilesAsWrittenTest extends FunctionTestBase {
    private static final Map<String, String> RETURNS_ZERO = Map.of(
            "py", "def minimumMoves(grid): return zero()\n%s\ndef zero(): return 0\n",
            "js", "const minimumMoves = (grid) => zero();\n%s\nfunction zero() { return 0; }\n",
            "ts", "const minimumMoves = (grid: number[][]) => zero();\n%s\nfunction zero() { return 0; }\n");

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            py | assert minimumMoves is None                         | AssertionError
            py | rows = [input("Row: ") for _ in range(3)]           | EOFError
            py | sys.exit()                                          | SystemExit
            js | require("assert").equal(minimumMoves([[2, 0]]), 1); | AssertionError
            js | JSON.parse(require("fs").readFileSync(0, "utf8"));  | SyntaxError
            js | process.exit();                                     | process.exit
            ts | prompt("Row: ") as string;                          | ReferenceError
            """)
    void codeBelowTheFunctionIsMentionedAndDoesNotBlockTheVerdict(String language, String below, String error)
            throws IOException {
        CliHelper run = test(language, RETURNS_ZERO.get(language).formatted(below));
        assertThat(run.out()).as(run.err()).startsWith("WRONG_COUNT on");
        assertThat(run.err())
                .isEqualToIgnoringNewLines(
                        "Line 2, below the function, failed with " + error + ". The function is tested without it.");
    }

    @Test
    void aReaderOfStandardInputGetsNoneOfTheGrids() throws IOException {
        String reader = "require('readline').createInterface({ input: process.stdin }).on('line', fail);";
        CliHelper run = test("js", RETURNS_ZERO.get("js").formatted("const fail = () => null.x; " + reader));
        assertThat(run.out()).startsWith("WRONG_COUNT on");
        assertThat(run.err()).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"py, missing()", "js, missing();"})
    void codeThatFailsAboveTheFunctionIsStillAnError(String language, String above) throws IOException {
        String function = language.equals("py") ? "def minimumMoves(grid): pass" : "function minimumMoves(grid) {}";
        CliHelper run = test(language, above + "\n" + function);
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).contains("missing", "cannot be loaded");
    }

    @ParameterizedTest
    @CsvSource({
        "@lc code=start, @lc code=end",
        "leetcode submit region begin(Prohibit modification and deletion), leetcode submit region end"
    })
    void onlyThePartBetweenAnEditorsMarksIsTakenAndItKeepsItsLines(String start, String end) throws IOException {
        CliHelper run = test("py", """
                from my_helpers import *
                # %s
                def minimumMoves(grid):
                    return 1 // 0
                # %s
                this is not Python
                """.formatted(start, end).replace("\n", "\r\n"));
        assertThat(run.out()).as(run.err()).startsWith("CRASHED on").contains("line 4", "ZeroDivisionError");
    }

    @Test
    void theBracesBeforeTheEndMarkAreKept() throws IOException {
        CliHelper run =
                test("js", "missing();\n// @lc code=start\n" + pairing("js", "return 0;") + "// @lc code=end\n");
        assertThat(run.out()).as(run.err()).startsWith("WRONG_COUNT on");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            py | piles = SortedList()                 | the package sortedcontainers
            js | _.range(9);                          | lodash
            js | new MinPriorityQueue();              | the queues of datastructures-js
            ts | require("@datastructures-js/queue"); | the queues of datastructures-js
            rs | use itertools::Itertools;            | the crates
            """)
    void whatOnlyTheOriginalSiteSuppliesIsNamedAndGivesNoVerdict(String language, String use, String feature)
            throws IOException {
        CliHelper run = test(language, pairing(language, use));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.out()).isEmpty();
        assertThat(run.err()).contains("The original problem's site supplies " + feature);
    }

    /** With a new enough compiler the statement works, and the function's answer is graded. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            java | if (grid != null) return new ArrayList<>(List.of(0)).getLast(); | Java 21
            go   | if grid != nil { return slices.Max([]int{0}) }                  | Go 1.23
            go   | for range 3 { return 0 }                                        | Go 1.23
            """)
    void anOldCompilerIsNamedAsTheCause(String language, String use, String feature) throws IOException {
        CliHelper run = test(language, pairing(language, use));
        assertThat(run.code() == 2 ? run.err() : run.out())
                .contains(run.code() == 2 ? "site supplies " + feature : "WRONG_COUNT on");
    }

    @Test
    void anEndlessRecursionInCppNamesItsLine() throws IOException {
        CliHelper run = test("cpp", """
                int minimumMoves(vector<vector<int>>& grid) {
                    auto copy = grid; return minimumMoves(copy) + 1; }
                """);
        assertThat(run.out()).as(run.err()).startsWith("CRASHED on").containsPattern("my try.cpp:[12]: ");
    }

    @Test
    void anUnknownExtensionPointsToSubmittingACommand() throws IOException {
        assertThat(test("rb", "def minimum_moves(grid) = 0").err()).contains(".rs.", "stones submit URL -- COMMAND");
    }

    @Test
    void theJsonHasTheLargestSizeThatWasReached() throws IOException {
        String upTo16Cells = JudgeHelper.fixture("bitmask.js")
                .replace("  const best =", "  if (cells.length > 16) new Array(-1);\n  const best =");
        assertThat(test("js", upTo16Cells, "--any-size", "--json", "--time-limit", "300")
                        .json()
                        .get("largest"))
                .hasToString("{\"rows\":4,\"columns\":4}");
    }
}
