package stones.web.submission.program;

import java.io.IOException;
import stones.grader.language.Language;
import stones.grader.program.Task;
import stones.testcases.file.InputFile;
import stones.web.common.Refusal;

/** One source file, as a worker gets it. */
public record SourceText(String name, Language language, String text) {
    private static final int MAX_NAME = 200;

    /** Refuses anything but one source file in a known language. */
    static SourceText of(InputFile file) throws IOException {
        String name = file.baseName().replaceAll("[^\\p{L}\\p{N} ._+-]", "_").replaceFirst("^\\.+", "_");
        Language language = Language.of(file);
        String text = Task.textOf(file);
        if (text.isBlank()) {
            throw Refusal.invalid(name + " is empty.");
        }
        return new SourceText(name.substring(Math.max(0, name.length() - MAX_NAME)), language, text);
    }
}
