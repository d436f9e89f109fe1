package stones.grader.harness;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import stones.grader.cli.CliHelper;
import stones.grader.language.Language;

/** Runs {@code stones test} on functions in real processes. A language that is not installed is skipped, unless CI is set. */
abstract class FunctionTestBase {

    @TempDir
    Path folder;

    /** A right function in this language, with the statement put in at its start. */
    static String pairing(String extension, String statement) throws IOException {
        return Files.readString(Path.of("src/test/resources/functions/pairing." + extension))
                .replaceFirst("(#|//) SLIP", Matcher.quoteReplacement(statement));
    }

    Path save(String extension, String source) throws IOException {
        Language.withExtension(extension)
                .ifPresent(language -> assumeTrue(
                        System.getenv("CI") != null || !language.installed().isEmpty(),
                        language.title + " is not installed"));
        return Files.writeString(folder.resolve("2850. my try." + extension), source);
    }

    CliHelper test(String extension, String source, String... options) throws IOException {
        return CliHelper.of(
                "",
                Stream.concat(Stream.of("test", save(extension, source)), Stream.of(options))
                        .toArray());
    }
}
