package stones.web.suite;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import stones.testcases.Parallel;
import stones.testcases.Suite;
import stones.testcases.read.BundledSuite;
import stones.testcases.read.ParsedSuite;
import stones.testcases.read.SuiteReader;

/** The suites in the jar, each read and solved once, when first needed. */
public final class BundledSuites {
    private static final Map<BundledSuite, Suite> SOLVED = new ConcurrentHashMap<>();

    private BundledSuites() {}

    public static Suite get(BundledSuite bundled) {
        return SOLVED.computeIfAbsent(bundled, key -> {
            ParsedSuite parsed = SuiteReader.read(List.of(key.file()));
            Suite solved = parsed.solve(Parallel.alone(), problem -> {
                throw new IllegalStateException(problem.toString());
            });
            return new Suite(key.id(), solved.cases());
        });
    }
}
