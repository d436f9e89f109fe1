package stones.grader.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import stones.testcases.file.Document;
import stones.testcases.file.InputFile;

/**
 * A user's file, as they would paste it into the original problem. A stranger may have written it, so every search in it
 * takes linear time.
 *
 * @param name as the user wrote it, which is how compilers' messages will name it
 * @param code the text with its comments and strings blanked, so that a search finds only code at the same offsets
 */
public record Source(String name, Language language, String text, String code) {
    static final String FUNCTION_NAMES = "minimumMoves|minimum_moves";

    private static final Pattern FUNCTION = Pattern.compile("\\b(" + FUNCTION_NAMES + ")\\b");
    private static final Pattern COMMENT_OR_STRING = Pattern.compile(
            "(?s)//[^\\n]*|/\\*.*?(?:\\*/|\\z)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]|\\\\.)'");

    public static Source read(Path path) throws IOException {
        InputFile file = InputFile.of(path.toString(), () -> Files.newInputStream(path));
        Language language = Language.of(file);
        if (!Files.isRegularFile(path)) {
            throw new NoSuchFileException(path.toString());
        }
        return of(path.toString(), language, Document.read(file).get(0).text());
    }

    public static Source of(String name, Language language, String text) {
        // In Python two slashes divide, and its harness looks for the function by itself.
        String code = language == Language.PYTHON
                ? text
                : COMMENT_OR_STRING
                        .matcher(text)
                        .replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
        return new Source(name, language, text, code);
    }

    public static boolean mentionsTheFunction(String text) {
        return FUNCTION.matcher(text).find();
    }

    /** The first mention of the function. */
    public MatchResult function() {
        return FUNCTION.matcher(code).results().findFirst().orElseThrow(this::noFunction);
    }

    public UnusableFunctionException noFunction() {
        return new UnusableFunctionException(
                name
                        + " has no function minimumMoves or minimum_moves that takes the grid, by itself or in a class Solution.",
                "");
    }

    Optional<MatchResult> find(String regex) {
        return Pattern.compile(regex).matcher(code).results().findFirst();
    }

    boolean has(String regex) {
        return find(regex).isPresent();
    }

    /** Replaces the first match in the code. The replacement must not add or remove lines. */
    Source replace(String regex, String replacement) {
        return find(regex)
                .map(found -> replace(found.start(), found.end(), replacement))
                .orElse(this);
    }

    private Source replace(int start, int end, String replacement) {
        String kept = replacement + code.substring(start, end).replaceAll("[^\\n]", "");
        return new Source(
                name,
                language,
                text.substring(0, start) + kept + text.substring(end),
                code.substring(0, start) + kept + code.substring(end));
    }
}
