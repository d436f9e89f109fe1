package stones.testcases;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import stones.testcases.file.Folders;
import stones.testcases.file.InputFile;
import stones.testcases.read.SuiteReader;
import stones.testcases.report.Report;
import stones.testcases.write.ZipWriter;

/** Reads files into a report, and builds the inputs and summaries that the tests compare. */
public final class ReportHelper {
    private ReportHelper() {}

    public static Report of(InputFile... files) {
        return Report.of(SuiteReader.read(List.of(files)), Parallel.alone());
    }

    public static Report of(Path path) throws IOException {
        return of(Folders.list(path).toArray(InputFile[]::new));
    }

    /** Each optimum, with "=" and the stated value if there is one, and then "problem" for each problem. */
    public static String summary(Report report) {
        return Stream.concat(
                        report.cases().stream()
                                .map(each -> each.optimum() + (each.stated() == null ? "" : "=" + each.stated())),
                        report.problems().stream().map(problem -> "problem"))
                .collect(joining(" "));
    }

    public static InputFile zip(String... namesAndTexts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipWriter zip = new ZipWriter(bytes)) {
            for (int i = 0; i < namesAndTexts.length; i += 2) {
                zip.add(namesAndTexts[i], namesAndTexts[i + 1]);
            }
        }
        return InputFile.of("t.zip", bytes.toByteArray());
    }
}
