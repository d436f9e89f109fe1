package stones.web.board;

import static java.util.stream.Collectors.joining;

import org.junit.jupiter.api.Test;
import stones.reference.Grid;
import stones.reference.flow.FlowSolver;
import stones.testcases.read.BundledSuite;
import stones.web.testing.BrowserTestBase;
import stones.web.testing.TestJudge;

/** Run by hand: see docs/board.md. It prints times, and asserts none. */
class ScrubBenchmark extends BrowserTestBase {
    @Test
    void scrubsThroughAHundredThousandMoves() {
        open("/practice/@scale/blobs-100x100");
        StringBuilder moves = new StringBuilder();
        Grid grid = TestJudge.bundledCases(BundledSuite.SCALE).stream()
                .filter(each -> each.name().equals("blobs-100x100"))
                .findFirst()
                .orElseThrow()
                .grid();
        FlowSolver.solve(grid).moves((a, b, c, d) -> moves.append(a + " " + b + " " + c + " " + d + "\n"));
        choose("moves.txt", moves.toString().lines().limit(100_000).collect(joining("\n")));
        page.setDefaultTimeout(120_000);
        shows(".counter", "100,000 moves");
        System.out.println(page.evaluate("""
                async () => {
                  const frame = () => new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
                  const time = async (step) => {
                    const times = [];
                    for (let i = 0; i < 200; i++) {
                      const start = performance.now();
                      step(i);
                      await frame();
                      times.push(performance.now() - start);
                    }
                    times.sort((a, b) => a - b);
                    return `median ${times[100].toFixed(0)} ms, worst ${times[199].toFixed(0)} ms`;
                  };
                  const scrubber = document.querySelector("input[type=range]");
                  await time(() => {});
                  return `An idle frame: ${await time(() => {})}. A scrub and its frame: ${await time((i) => {
                    scrubber.value = (i * 61803) % 100001;
                    scrubber.dispatchEvent(new Event("input"));
                  })}.`;
                }"""));
    }
}
