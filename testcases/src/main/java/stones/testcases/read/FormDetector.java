package stones.testcases.read;

import java.util.List;
import java.util.regex.Pattern;
import stones.testcases.file.Document;

/** Tells which form a text is in, and hands it to that form's reader. */
final class FormDetector {
    private static final Pattern FENCED = Pattern.compile("(?s)\\s*+```\\w*+ *+\\n(?=\\s*+[\\[{]).*```\\s*+");

    private FormDetector() {}

    static List<ParsedGrid> read(Document document, UploadBudget budget) {
        // JSON pasted with its Markdown fence keeps its lines' numbers.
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
