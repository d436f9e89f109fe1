package stones.grader.export;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import stones.grader.answer.Expect;
import stones.testcases.Suite;
import stones.testcases.write.ZipWriter;

/** A problem folder for DMOJ. Its Python checker starts our testlib checker, since a bridged one must be a single source file. */
public record DmojPackage(Suite suite, Expect expect) implements Export {
    public DmojPackage {
        ContestProblem.requireExportable(suite, expect);
    }

    @Override
    public void writeTo(OutputStream out) throws IOException {
        ContestProblem problem = new ContestProblem(suite, expect);
        Map<String, Object> values = problem.values();
        try (ZipWriter zip = new ZipWriter(out)) {
            values.put(
                    "cases",
                    problem.addCases(zip, "data/").stream()
                            .map(path -> "- {in: " + path + ".in, out: " + path + ".ans, points: 1}")
                            .collect(joining("\n")));
            PackageFiles.add(zip, "init.yml", "dmoj/init.yml", values);
            PackageFiles.add(zip, "checker.py", "dmoj/checker.py", values);
            PackageFiles.add(zip, "problem.html", "problem.html", values);
            ByteArrayOutputStream checker = new ByteArrayOutputStream();
            new CheckerScript("testlib", expect).writeTo(checker);
            zip.add("check", checker.toByteArray(), true);
        }
    }
}
