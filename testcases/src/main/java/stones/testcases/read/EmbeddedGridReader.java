package stones.testcases.read;

import java.util.List;
import stones.testcases.Words;

/** Reads the text that a JSON value or a table's cell holds. */
@FunctionalInterface
interface EmbeddedGridReader {
    List<ParsedGrid> all(String text, UploadBudget budget);

    default ParsedGrid one(String text, int line, UploadBudget budget) {
        List<ParsedGrid> parsedGrids = all(text, budget);
        if (parsedGrids.size() == 1) {
            return parsedGrids.get(0).at(line);
        }
        return budget.invalid(
                line,
                (text.isBlank() ? "The grid is missing" : Words.quote(text) + " is not one grid")
                        + ". Write it like [[1,1,0],[1,1,1],[1,2,1]].");
    }
}
