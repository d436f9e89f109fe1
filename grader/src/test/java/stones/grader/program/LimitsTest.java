package stones.grader.program;

import static org.assertj.core.api.Assertions.assertThat;
import static stones.grader.program.JudgeHelper.SOLVED;
import static stones.grader.program.JudgeHelper.group;
import static stones.grader.program.JudgeHelper.judge;
import static stones.grader.program.JudgeHelper.python;

import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.grader.answer.Expect;

/** The programs are bounded, so that a missing limit fails a test and does no harm. A compiler has two limits on its memory. */
class LimitsTest {
    @AfterEach
    void nothingOutlivesARun() {
        assertThat(ProcessHandle.current().descendants())
                .noneMatch(each -> each.info().command().orElse("").endsWith("/bwrap"));
    }

    /** The statements run only on the second group's grid, and are followed by its right answer. */
    private static Judging.GroupResult resultOf(String statements, double seconds) throws Exception {
        String source = python("if grid == [[1]]: return 0\n" + statements + "\nreturn 1");
        Judging judging = judge("py", source, SOLVED, group("second", seconds, new int[] {2, 0}, 1));
        assertThat(judging.groups().get(0).passed()).isTrue();
        return judging.groups().get(1);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ACCEPTED     | 10  | kept = b'x' * (64 << 20)
            MEMORY_LIMIT | 10  | kept = b'x' * (200 << 20)
            MEMORY_LIMIT | 10  | len(b'x' * (135 << 20))
            MEMORY_LIMIT | 10  | kept = bytearray(1500 << 20)
            TIME_LIMIT   | 0.5 | while time.process_time() < 20: pass
            TIME_LIMIT   | 0.5 | time.sleep(20)
            TIME_LIMIT   | 0.5 | os.close(1); os.close(2); time.sleep(20)
            TIME_LIMIT   | 0.5 | os.kill(os.getpid(), 19)
            ACCEPTED     | 10  | print('x' * 1_000_000)
            OUTPUT_LIMIT | 10  | for _ in range(20): print('x' * 1_000_000)
            OUTPUT_LIMIT | 10  | return '1' + ' ' * 10_000_000
            CRASHED      | 10  | os._exit(0)
            """)
    void eachLimitHasItsVerdict(GroupVerdict verdict, double seconds, String statements) throws Exception {
        assertThat(resultOf(statements, seconds).verdict()).isEqualTo(verdict);
    }

    @Test
    void theMemoryOfAllThreadsCounts() throws Exception {
        assertThat(resultOf("""
                kept = []
                threads = [threading.Thread(target=lambda: kept.append(b'x' * (50 << 20))) for _ in range(4)]
                for each in threads: each.start()
                for each in threads: each.join()
                """, 10).verdict()).isEqualTo(GroupVerdict.MEMORY_LIMIT);
    }

    @Test
    void memoryCountsAfterTheFirstThreadHasEndedUnderAnyName() throws Exception {
        Judging judging = judge("cpp", """
                #include <pthread.h>
                int minimumMoves(vector<vector<int>>& grid) {
                    if (grid[0].size() == 1) return 0;
                    pthread_setname_np(pthread_self(), "\\rVmPTE:1 kB");
                    thread([] {
                        this_thread::sleep_for(100ms);
                        static string kept(200 << 20, 'x');
                        this_thread::sleep_for(20s);
                    }).detach();
                    pthread_exit(nullptr);
                }
                """, SOLVED, group("second", 3, new int[] {2, 0}, 1));
        assertThat(judging.verdicts()).containsEntry("second", GroupVerdict.MEMORY_LIMIT);
    }

    @Test
    void theTimeOfAllThreadsCounts() throws Exception {
        Judging.GroupResult result = resultOf("""
                def compute():
                    while time.thread_time() < 0.3: pass
                for _ in range(2):
                    thread = threading.Thread(target=compute)
                    thread.start()
                    thread.join()
                """, 20);
        assertThat(result.passed()).isTrue();
        assertThat(result.cpuMillis()).isGreaterThan(550);
    }

    /** The square root keeps a compiler from making a loop of it. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            py   | down = lambda n: n and int(sqrt(down(n - 1))); minimumMoves = lambda grid: down(200000)
            java | int down(int n) { return n == 0 ? 0 : (int) Math.sqrt(down(n - 1)); } int minimumMoves(int[][] g) { return down(300000); }
            cpp  | int down(int n) { volatile int a[32] = {}; return n ? sqrt(down(n - 1)) + a[n % 32] : 0; } int minimumMoves(vector<vector<int>>& g) { return down(200000); }
            go   | func down(n int) int { if n == 0 { return 0 }; return int(math.Sqrt(float64(down(n - 1)))) }; func minimumMoves(g [][]int) int { return down(300000) }
            js   | const down = (n) => n && Math.sqrt(down(n - 1)); const minimumMoves = (grid) => down(300000);
            """)
    void deepRecursionHasRoom(String extension, String source) throws Exception {
        Judging judging = judge(extension, source, Expect.COUNT, ProgramRules.USUAL.memory(), List.of(SOLVED));
        assertThat(judging.verdicts().values()).as("%s", judging).containsExactly(GroupVerdict.ACCEPTED);
    }

    @Test
    void anEndlessRecursionIsNamed() throws Exception {
        assertThat(judge(
                                "py",
                                "@cache\ndef down(n): return down(n + 1)\nminimumMoves = lambda grid: down(0)",
                                Expect.COUNT,
                                512,
                                List.of(SOLVED))
                        .help())
                .contains("RecursionError");
    }

    @Test
    void aCompilerThatRunsAwayIsStopped() throws Exception {
        String function = "int minimumMoves(vector<vector<int>>& grid) { return 0; }";
        assertThat(judge("cpp", "asm(\".data; .fill 90000000, 1, 1; .text\");" + function, SOLVED)
                        .compileError())
                .contains("File size limit exceeded");
        // The compiler reads all of a file before it looks at any of it.
        assertThat(judge("cpp", "#include \"/dev/urandom\"\n" + function, SOLVED)
                        .compileError())
                .containsAnyOf("too much time or memory", "out of memory");
    }

    @Test
    void codeOutsideTheFunctionIsLimitedToo() throws Exception {
        Group brief = group("brief", 0.3, new int[] {1}, 0);
        assertThat(judge("py", "import time; time.sleep(20)\n" + python("return 0"), brief)
                        .compileError())
                .startsWith("mine.py was still loading after 0.3 s");
    }
}
