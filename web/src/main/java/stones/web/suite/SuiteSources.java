package stones.web.suite;

import java.util.List;
import java.util.function.Supplier;
import stones.reference.Grid;
import stones.reference.Size;
import stones.testcases.Limits;
import stones.testcases.file.InputFile;
import stones.testcases.generate.Family;
import stones.testcases.read.ParsedSuite;
import stones.testcases.read.SuiteReader;
import stones.web.http.Fields;
import stones.web.http.Refusal;
import stones.web.http.Request;
import stones.web.load.Turn;

/** The two ways to come by cases. Each checks the request now, and leaves the long work for later. */
final class SuiteSources {
    private SuiteSources() {}

    static Supplier<ParsedSuite> uploaded(Request request) {
        List<InputFile> files = request.files();
        if (files.isEmpty()) {
            throw Refusal.invalid(
                    request.isApi()
                            ? "Send the cases as the multipart field \"file\"."
                            : "Choose a file, or paste some cases.");
        }
        return () -> SuiteReader.read(files);
    }

    static Supplier<ParsedSuite> generated(Fields fields) {
        Family family = Family.named(fields.text("family"));
        Size size =
                new Size(fields.integer("rows", 1, Grid.MAX_CELLS, 3), fields.integer("columns", 1, Grid.MAX_CELLS, 3));
        int count = fields.integer("count", 1, Limits.CASES, 10);
        long seed = fields.whole("seed", Long.MIN_VALUE, Long.MAX_VALUE, 1);
        Turn.requireCells(family == Family.ALL ? Limits.CELLS : size.cells() * count);
        return () -> family.generate(size, count, seed);
    }
}
