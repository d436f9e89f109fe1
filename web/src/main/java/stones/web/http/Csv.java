package stones.web.http;

import com.fasterxml.jackson.dataformat.csv.CsvFactory;
import com.fasterxml.jackson.dataformat.csv.CsvGenerator;
import java.util.List;
import java.util.regex.Pattern;

/** A CSV download in which no cell can become a spreadsheet's formula. */
public final class Csv {
    private static final CsvFactory FACTORY = new CsvFactory().enable(CsvGenerator.Feature.STRICT_CHECK_FOR_QUOTING);

    /** Where spreadsheets split at semicolons, a cell also starts after each of those. */
    private static final Pattern FORMULA = Pattern.compile("(^|[;\\t\\r\\n])(?=[\\s\"]*+[=+@-])");

    private Csv() {}

    public static Reply download(String fileName, List<List<String>> rows) {
        return Reply.download(fileName, "text/csv; charset=utf-8", out -> {
            try (CsvGenerator csv = FACTORY.createGenerator(out)) {
                for (List<String> row : rows) {
                    csv.writeStartArray();
                    for (String cell : row) {
                        csv.writeString(FORMULA.matcher(cell).replaceAll("$1'"));
                    }
                    csv.writeEndArray();
                }
            }
        });
    }
}
