package stones.grader.export;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.util.Map;
import stones.grader.answer.Expect;
import stones.testcases.Suite;
import stones.testcases.write.SuiteWriter;
import stones.testcases.write.ZipWriter;

/** An autograder that grades uploaded answer files. It runs no student code, so its copy of the suite is safe. */
public record GradescopePackage(Suite suite, Expect expect) implements Export {
    @Override
    public void writeTo(OutputStream out) throws IOException {
        ByteArrayOutputStream cases = new ByteArrayOutputStream();
        SuiteWriter.json(suite, cases);
        try (ZipWriter zip = new ZipWriter(out)) {
            PackageFiles.add(zip, "setup.sh", "gradescope-setup.sh", Map.of());
            PackageFiles.add(zip, "run_autograder", "gradescope-run.sh", Map.of("expect", expect.id()));
            zip.add("suite.json", cases.toByteArray(), false);
            zip.add(PackageFiles.JAR_NAME, PackageFiles.jar(), false);
        }
    }
}
