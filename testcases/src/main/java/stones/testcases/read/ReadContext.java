package stones.testcases.read;

import java.util.Set;
import stones.testcases.file.Table;

/**
 * What the readers of one text share.
 *
 * @param keptFields the JSON keys and table headers whose values the caller wants with each case
 * @param outerLine the line of the JSON value or table cell that holds the text, or 0 if the text is a whole file
 */
record ReadContext(UploadBudget budget, UnusedNumbers unused, Set<String> keptFields, int outerLine) {
    /** The context of a text that is embedded at this line. */
    ReadContext within(int line) {
        return new ReadContext(budget, unused, keptFields, lineInFile(line));
    }

    /** Every reader calls this for the text that it takes neither as a grid nor as a value. */
    void skipped(int line, String text) {
        if (!text.isBlank()) {
            budget.addSkippedLine();
            unused.add(lineInFile(line), text);
        }
    }

    void skippedField(int line, String name, String value) {
        if (!unused.isFull() && !keptFields.contains(name) && !FieldNames.DESCRIPTIVE.contains(Table.key(name))) {
            unused.add(lineInFile(line), name, value);
        }
    }

    private int lineInFile(int line) {
        return outerLine == 0 ? line : outerLine;
    }
}
