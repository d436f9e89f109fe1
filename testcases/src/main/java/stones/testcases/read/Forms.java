package stones.testcases.read;

import java.util.List;
import stones.testcases.file.Document;

/** Tells which form a text is in, and hands it to that form's reader. */
final class Forms {
    private Forms() {}

    static List<Finding> read(Document document, Tally tally) {
        if (JsonForm.recognizes(document.text())) {
            return JsonForm.read(document.text(), tally, Forms::freeText);
        }
        return TableForm.read(document, tally, Forms::freeText).orElseGet(() -> freeText(document.text(), tally));
    }

    private static List<Finding> freeText(String text, Tally tally) {
        List<Finding> bracketed = BracketForm.read(text, tally);
        return bracketed.isEmpty() ? RowsForm.read(text, tally) : bracketed;
    }
}
