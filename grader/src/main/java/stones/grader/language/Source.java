package stones.grader.language;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;
import stones.testcases.BadInputException;
import stones.testcases.file.Document;
import stones.testcases.file.InputFile;

/**
 * A user's file, as they would paste it into the original problem. A stranger may have written it, so every search in it
 * takes linear time.
 *
 * @param name as the user wrote it, which is how compilers' messages will name it
 * @param code see {@link Harness#code}
 */
public record Source(String name, Language language, String text, String code) {
    private static final Pattern IN_ANY_LANGUAGE = Pattern.compile("(?i)\\b(" + Harness.FUNCTION_NAMES + ")\\b");

    /** The lines between which the plug-ins of VS Code and of JetBrains' editors keep what they send. */
    private static final Pattern START = Pattern.compile("(@lc code=start|leetcode submit region begin).*");

    private static final Pattern END = Pattern.compile("(//|#) ?(@lc code=end|leetcode submit region end)");
    private static final Pattern COMMENT_OR_STRING = Pattern.compile(
            "(?s)//[^\\n]*|/\\*.*?(?:\\*/|\\z)|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:[^'\\\\\\n]|\\\\.)'");

    public static Source read(Path path) throws IOException {
        InputFile file = InputFile.of(path.toString(), () -> Files.newInputStream(path));
        Language language = Language.withExtension(file.extension())
                .orElseThrow(
                        () -> new BadInputException(
                                Language.unknownExtension(file)
                                        + " A program in another language can answer an assignment with stones submit URL -- COMMAND."));
        if (!Files.isRegularFile(path)) {
            throw new NoSuchFileException(path.toString());
        }
        return of(path.toString(), language, Document.read(file).get(0).text());
    }

    public static Source of(String name, Language language, String file) {
        String text = markedPart(file);
        return new Source(name, language, text, language.harness.code(text));
    }

    /** The lines before it are left empty, so that it keeps its line numbers. */
    private static String markedPart(String file) {
        Matcher start = START.matcher(file);
        Matcher end = END.matcher(file);
        if (!start.find() || !end.find(start.end())) {
            return file;
        }
        String part = file.substring(start.end(), end.start());
        return mentionsTheFunction(part) ? file.substring(0, start.end()).replaceAll("[^\\n]", "") + part : file;
    }

    static String withoutCommentsAndStrings(String text) {
        return COMMENT_OR_STRING.matcher(text).replaceAll(found -> found.group().replaceAll("[^\\n]", " "));
    }

    public static boolean mentionsTheFunction(String text) {
        return IN_ANY_LANGUAGE.matcher(text).find();
    }

    /** The name without its folders. */
    public String fileName() {
        return FilenameUtils.getName(name.replace("\0", ""));
    }

    /** The first mention of the function. */
    public MatchResult function() {
        return find("\\b(" + language.harness.functionNames() + ")\\b").orElseThrow(this::noFunction);
    }

    public UnusableFunctionException noFunction() {
        return new UnusableFunctionException(
                name + " has no function " + language.harness.functionNames().replace("|", " or ")
                        + " that takes the grid, by itself or in a class Solution.",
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
