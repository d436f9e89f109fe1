package stones.grader.harness;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stones.grader.cli.CliHelper;
import stones.reference.Grid;
import stones.reference.Grids;
import stones.reference.Size;
import stones.reference.textbook.BreadthFirstSolver;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Json;

class LanguagesTest extends FunctionTestBase {
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        py   | print(grid, end=''); print(7, file=sys.stderr)
        js   | console.log(grid[0][0]);
        java | if (grid[0][0] == 3) System.out.print(7);
        cpp  | if (grid[0][0] == 3) cout << 7, cerr << 8;
        go   | if grid[0][0] == 3 { fmt.Print(7) }
            ts   | if (grid[0][0] === 9) console.log(grid as unknown);
            cs   | if (grid[0][0] == 3) Console.Write(7);
            rs   | if grid[0][0] == 3 { print!("7"); }
        """)
    void aRightFunctionPassesThoughItPrints(String language, String print) throws IOException {
        CliHelper run = test(language, pairing(language, print), "--json", "--time-limit", "300");
        assertThat(run.out()).isEqualTo("{\"passed\":true,\"tried\":24310,\"complete\":true}\n");
        assertThat(run.code()).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"py", "js", "java", "cpp", "go", "ts", "cs", "rs"})
    void aGreedyFunctionFailsOnItsSmallestGrid(String language) throws IOException {
        CliHelper run = test(
                language, pairing(language, "").replace("= false", "= true").replace("= False", "= True"), "--json");
        WrongApproach.Program greedy = WrongApproach.NEAREST_PILE.programs().get(0);
        BreadthFirstSolver search = new BreadthFirstSolver();
        long smallest = Grids.all(new Size(3, 3)).stream()
                .filter(grid -> greedy.count(grid) != search.optimum(grid))
                .mapToLong(search::optimum)
                .min()
                .orElseThrow();
        JsonNode failure = run.json().get("failure");
        Grid grid = Json.MAPPER.convertValue(failure.get("grid"), Grid.class);
        assertThat(run.code()).isEqualTo(1);
        assertThat(failure.get("optimum").asLong())
                .as(run.out())
                .isEqualTo(smallest)
                .isEqualTo(search.optimum(grid))
                .isLessThan(greedy.count(grid));
        assertThat(failure.get("verdict").asText()).isEqualTo("WRONG_COUNT");
        assertThat(failure.get("approach").asText()).isEqualTo("nearest-pile");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        py   | if grid[2][2] == 0: grid[7]                    | my try.py", line 4   | IndexError
        js   | if (grid[2][2] === 0) grid[7][0];              | my try.js:3          | TypeError
        java | if (grid[2][2] == 0) return grid[7][0];        | my try.java:4        | ArrayIndexOutOfBounds
        cpp  | if (grid[2][2] == 0) return grid.at(7)[0];     | my try.cpp:5         | out_of_range
            cpp  | if (grid[2][2] == 0) return grid[0][7];        | my try.cpp:5         | SIGABRT
            ts   | if (grid[2][2] === 0) grid[7][0];              | my try.ts:3          | TypeError
            cs   | if (grid[2][2] == 0) return grid[7][0];        | my try.cs:4          | IndexOutOfRange
            rs   | if grid[2][2] == 0 { return grid[7][0]; }      | my try.rs:4          | index out of bounds
        go   | if grid[2][2] == 0 { return grid[7][0] }       | my try.go:3          | index out of range
        """)
    void aCrashIsShownOnceWithTheUsersLine(String language, String slip, String place, String cause)
            throws IOException {
        CliHelper run = test(language, pairing(language, slip));
        assertThat(run.code()).isEqualTo(1);
        assertThat(run.out())
                .startsWith("CRASHED on")
                .contains("Right answer:  1\n", place)
                .containsOnlyOnce(cause);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        py   | while True: print('again')
        js   | for (;;);
        java | while (grid.length > 0) { }
        cpp  | for (volatile int again = 1; again;);
        go   | for len(grid) > 0 { }
        """)
    void anEndlessLoopIsEnded(String language, String loop) throws IOException {
        CliHelper run = test(language, pairing(language, loop), "--json", "--time-limit", "1");
        assertThat(run.json().at("/failure/verdict").asText()).isEqualTo("TIME_LIMIT");
        assertThat(run.json().at("/failure/optimum").asInt()).isZero();
        assertThat(run.code()).isEqualTo(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        py   | my try.py", line 4
        js   | my try.js:3
        java | my try.java:4
        cpp  | my try.cpp:5
        go   | my try.go:3
            ts   | my try.ts:3
            cs   | my try.cs(4,
            rs   | my try.rs:4
            """)
    void aCompileErrorNamesTheUsersLine(String language, String place) throws IOException {
        CliHelper run = test(language, pairing(language, "greedy = = 1;"));
        assertThat(run.code()).isEqualTo(2);
        assertThat(run.err()).containsOnlyOnce(place);
        assertThat(run.out()).isEmpty();
    }

    /** Each gives no moves, which is right on the solved grid alone. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
        py   | def minimum_moves(grid): return deque()
        js   | export default function minimum_moves(grid) { return []; }
        js   | class Solution { minimumMoves(grid) { return []; } }
        java | import java.util.List; /* { */ List<int[]> minimum_moves(int[][] grid) { return List.of(); }
        java | package a.b; public class Mine { private static int[][] minimumMoves(int[][] g) { return new int[0][]; } }
        cpp  | vector<tuple<int, int, int, int>> minimum_moves(vector<vector<int>> grid) { return {}; }
        go   | package mine; type Solution struct{}; func (s *Solution) minimumMoves(g [][]int) [][4]int { return nil }
            ts   | export function minimumMoves(grid: number[][]): [number, number, number, number][] { return []; }
            cs   | namespace Mine; class Moves { static List<(int, int, int, int)> MinimumMoves(int[][] g) => new(); }
            rs   | fn minimum_moves(_: Vec<Vec<usize>>) -> Vec<(usize, usize, usize, usize)> { vec![] }
        """)
    void otherWaysToWriteTheFunctionAreFound(String language, String source) throws IOException {
        CliHelper run = test(language, source);
        assertThat(run.out()).as(run.err()).startsWith("UNFINISHED on").contains("Right answer:  1\n");
    }

    @ParameterizedTest
    @ValueSource(strings = {"stones.py", "Stones.java", "stones.cpp", "stones.go"})
    void aStarterProgramCanBeTestedAsItIs(String name) throws IOException {
        CliHelper run = test(
                name.replaceFirst(".*\\.", ""),
                Files.readString(Path.of("src/main/resources/stones/export/starters", name)));
        assertThat(run.out()).as(run.err()).startsWith("WRONG_COUNT on").contains("Your function: 0\n");
    }
}
