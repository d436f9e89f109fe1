package stones.web.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assumptions.abort;

import java.io.IOException;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import stones.grader.program.ProgramJudge;
import stones.grader.sandbox.SandboxException;

/** The one real sandbox of a test run. Where there can be none, its tests are skipped, unless CI is set. */
public final class Sandboxes {
    private static ProgramJudge judge;

    private Sandboxes() {}

    public static synchronized ProgramJudge judge() throws IOException, InterruptedException {
        try {
            judge = judge != null ? judge : new ProgramJudge(guard -> {});
            return judge;
        } catch (SandboxException e) {
            if (System.getenv("CI") != null) {
                throw e;
            }
            return abort(e.getMessage());
        }
    }

    /** One of the demo's Python programs: flow, bitmask, greedy or permutations. */
    public static String program(String method) {
        return Uncheck.get(() -> IOUtils.resourceToString("/stones/demo/" + method + ".py", UTF_8));
    }
}
