package stones.testcases.read;

import java.util.List;
import stones.testcases.Words;

/** Reads the text that a JSON value or a table's cell holds. */
@FunctionalInterface
interface GridText {
    List<Finding> all(String text, Tally tally);

    default Finding one(String text, int line, Tally tally) {
        List<Finding> findings = all(text, tally);
        if (findings.size() == 1) {
            return findings.get(0).at(line);
        }
        return tally.fault(
                line,
                (text.isBlank() ? "The grid is missing" : Words.quote(text) + " is not one grid")
                        + ". Write it like [[1,1,0],[1,1,1],[1,2,1]].");
    }
}
