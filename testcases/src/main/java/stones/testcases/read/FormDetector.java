package stones.testcases.read;

import java.util.List;
import java.util.regex.Pattern;
import stones.testcases.file.Document;

/** Works out which form a text is in, and passes it to that form's reader. */
final class FormDetector {
    private static final Pattern FENCED = Pattern.compile("(?s)\\s*+```\\w*+ *+\\n(?=\\s*+[\\[{]).*```\\s*+");

    private FormDetector() {}

    static List<ParsedGrid> read(Document document, UploadBudget budget) {
        // Markdown fences around JSON are blanked and not removed, so that line numbers stay right.
        String bare = FENCED.matcher(document.text()).matches()
                ? document.text().replaceAll("(?m)^ *```\\w* *$", "")
                : document.text();
        if (JsonForm.recognizes(bare)) {
            return JsonForm.read(bare, budget, FormDetector::freeText);
        }
        return TableForm.read(document, budget, FormDetector::freeText)
                .orElseGet(() -> freeText(document.text(), budget));
    }

    private static List<ParsedGrid> freeText(String text, UploadBudget budget) {
        List<ParsedGrid> bracketed = BracketForm.read(text, budget);
        return bracketed.isEmpty() ? RowsForm.read(text, budget) : bracketed;
    }
}
