package stones.grader.program;

import static org.assertj.core.api.Assertions.assertThat;
import static stones.grader.program.JudgeHelper.MEMORY;
import static stones.grader.program.JudgeHelper.SOLVED;
import static stones.grader.program.JudgeHelper.group;
import static stones.grader.program.JudgeHelper.judge;
import static stones.grader.program.JudgeHelper.python;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stones.grader.answer.Expect;
import stones.testcases.Json;

class JudgingTest {
    private static final Group PAIR = group("pair", 10, new int[] {2, 0}, 1);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            COUNT    | 1                                 | ACCEPTED
            COUNT    | 2                                 | WRONG_COUNT
            COUNT    | None                              | UNREADABLE
            EITHER   | 1                                 | ACCEPTED
            EITHER   | [[0,0,0,1]]                       | ACCEPTED
            SEQUENCE | [[0,0,0,1]]                       | ACCEPTED
            SEQUENCE | 1                                 | UNREADABLE
            SEQUENCE | [[0,1,0,0]]                       | ILLEGAL_MOVE
            SEQUENCE | []                                | UNFINISHED
            SEQUENCE | [[0,0,0,1], [0,1,0,0], [0,0,0,1]] | NOT_OPTIMAL
            """)
    void aFunctionReturnsACountOrMoves(Expect expect, String answer, GroupVerdict verdict) throws Exception {
        assertThat(judge("py", python("return " + answer), expect, MEMORY, List.of(PAIR))
                        .verdicts())
                .containsEntry("pair", verdict);
    }

    /** No public grid has a pile of 4321 stones. */
    @ParameterizedTest
    @ValueSource(
            strings = {"raise ValueError(seen)", "print(seen); return -1", "return seen", "print(seen); os._exit(3)"})
    void nothingOfAHiddenGridIsInTheHelp(String statements) throws Exception {
        int[] row = new int[4321];
        row[0] = row.length;
        String source = python("""
                seen = [grid[0][0]]
                for folder in ['.', '/tmp', '/dev/shm', '/prepared']:
                    try:
                        with open(folder + '/kept', 'a+') as kept: kept.write(str(seen)); kept.seek(0); seen.append(kept.read())
                    except OSError: pass
                """ + statements);
        Judging judging = judge("py", source, group("secret", 10, row, 4321 * 4320 / 2));
        FailedGrid forStaff = judging.groups().get(0).failure();
        assertThat(forStaff.message() + forStaff.printed()).contains("4321");
        assertThat(judging.counterexample().grid().cells()).isLessThanOrEqualTo(9);
        assertThat(Json.text(judging.withoutHiddenGrids()) + judging.help()).doesNotContain("4321", "4,321");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            cpp | int minimumMoves(vector<vector<int>>& grid) { return grid[0][99]; } | mine.cpp:1: int minimumMoves
            py  | def minimumMoves(grid): return SortedList()                         | site supplies the package sortedcontainers
            """)
    void aCounterexampleExplainsItsCrash(String language, String source, String explanation) throws Exception {
        assertThat(judge(language, source, SOLVED).counterexample().message()).contains(explanation);
    }

    @Test
    void aWrongApproachIsNamedOnASmallPublicGrid() throws Exception {
        Judging judging = judge(
                "py", python("return sum(row.count(0) for row in grid)"), group("far", 10, new int[] {2, 1, 0}, 2));
        assertThat(judging.counterexample().optimum()).isEqualTo(2);
        assertThat(judging.counterexample().approach()).isNotNull();
        assertThat(judging.advice()).isNull();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            py   | def minimumMoves(grid) return 0            | line 1
            py   | def other(grid): return 0                  | has no function minimumMoves
            java | int minimumMoves(int[][] g) { return x; }  | mine.java:1
            go   | func minimumMoves(g [][]int) int { x }     | mine.go:1
            js   | function minimumMoves(grid) { return 0 ) } | mine.js:1
            """)
    void aProgramThatDoesNotCompileIsGivenNoGrid(String extension, String source, String message) throws Exception {
        Judging judging = judge(extension, source, SOLVED);
        assertThat(judging.compileError()).contains(message);
        assertThat(judging.groups()).isEmpty();
    }

    @Test
    void aTaskWithoutGroupsIsTestedOnPublicGrids() throws Exception {
        Judging judging = judge("py", python("print('mine'); return 0"));
        assertThat(judging.counterexample().optimum()).isEqualTo(1);
        assertThat(judging.counterexample().printed()).isEqualTo("mine");
        assertThat(judging.summary()).isNotEmpty();
    }
}
