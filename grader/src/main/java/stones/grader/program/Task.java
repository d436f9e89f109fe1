package stones.grader.program;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import stones.grader.answer.Expect;
import stones.grader.language.Language;
import stones.grader.language.Source;
import stones.testcases.BadInputException;
import stones.testcases.file.Document;
import stones.testcases.file.InputFile;

/**
 * One program to judge, with all that a worker needs for it.
 *
 * @param memory in MiB
 * @param groups none for a test on public grids alone
 */
public record Task(String fileName, Language language, String text, Expect expect, int memory, List<Group> groups) {
    public static final int MAX_BYTES = 256 * 1024;

    /** The name goes into commands and into the code that calls the function, so only its plain characters are kept. */
    Source source() {
        String name = fileName.replaceFirst("(?s).*[/\\\\]", "").replaceAll("[^\\w.+ -]", "_");
        return Source.of(name.substring(Math.max(0, name.length() - 100)), language, text);
    }

    /** Reads a source file, or throws a {@link BadInputException} that says why it is none. */
    public static String textOf(InputFile file) throws IOException {
        try (InputStream in = file.content().open()) {
            if (in.readNBytes(MAX_BYTES + 1).length > MAX_BYTES) {
                throw new BadInputException(
                        "A program may have up to " + MAX_BYTES / 1024 + " KiB, and " + file.baseName() + " has more.");
            }
        }
        if (InputFile.isZip(file.start())) {
            throw new BadInputException(
                    file.baseName() + " is a zip or an office document. Send the source as plain text.");
        }
        return Document.read(file).get(0).text();
    }
}
