package stones.testcases.read;

import java.util.List;
import java.util.regex.Pattern;
import stones.testcases.file.Document;

/** Tells which form a text is in, and hands it to that form's reader. */
final class Forms {
    private static final Pattern FENCED = Pattern.compile("(?s)\\s*+```\\w*+ *+\\n(?=\\s*+[\\[{]).*```\\s*+");

    private Forms() {}

    static List<Finding> read(Document document, Tally tally) {
        // JSON pasted with its Markdown fence keeps its lines' numbers.
        String bare = FENCED.matcher(document.text()).matches()
                ? document.text().replaceAll("(?m)^ *```\\w* *$", "")
                : document.text();
        if (JsonForm.recognizes(bare)) {
            return JsonForm.read(bare, tally, Forms::freeText);
        }
        return TableForm.read(document, tally, Forms::freeText).orElseGet(() -> freeText(document.text(), tally));
    }

    private static List<Finding> freeText(String text, Tally tally) {
        List<Finding> bracketed = BracketForm.read(text, tally);
        return bracketed.isEmpty() ? RowsForm.read(text, tally) : bracketed;
    }
}
