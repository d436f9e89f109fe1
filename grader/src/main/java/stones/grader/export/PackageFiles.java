package stones.grader.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import stones.grader.answer.Expect;
import stones.reference.Grid;
import stones.testcases.BadInputException;
import stones.testcases.write.ZipWriter;

/** Loads the files that go into packages: the templates, and the grader's own jar. */
public final class PackageFiles {
    public static final String JAR_NAME = "stones-grader.jar";

    private static final Pattern PLACEHOLDER = Pattern.compile("@(\\w+)@");

    private PackageFiles() {}

    /** Returns the template with each {@code @name@} replaced by its value. */
    static String template(String name, Map<String, ?> values) throws IOException {
        try (InputStream in = requireNonNull(PackageFiles.class.getResourceAsStream("/stones/export/" + name))) {
            return PLACEHOLDER
                    .matcher(new String(in.readAllBytes(), UTF_8))
                    .replaceAll(placeholder -> Matcher.quoteReplacement(
                            requireNonNull(values.get(placeholder.group(1))).toString()));
        }
    }

    static void add(ZipWriter zip, String path, String template, Map<String, ?> values) throws IOException {
        String text = template(template, values);
        zip.add(path, text.getBytes(UTF_8), text.startsWith("#!"));
    }

    /** Returns the grader's jar: the copy inside the server's jar, or else the jar that is running. */
    public static byte[] jar() throws IOException {
        try (InputStream embedded = PackageFiles.class.getResourceAsStream("/stones/" + JAR_NAME)) {
            return embedded != null ? embedded.readAllBytes() : Files.readAllBytes(runningJar());
        }
    }

    private static Path runningJar() throws IOException {
        Path path = Path.of(URI.create(PackageFiles.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toString()));
        // Only the complete jar will do. When the grader is used as a library, the solver's classes are in another jar.
        if (PackageFiles.class.getProtectionDomain().equals(Grid.class.getProtectionDomain())) {
            return path;
        }
        throw new IOException(
                "Exports need the complete " + JAR_NAME + ". Run them from that jar, or from stones.jar.");
    }

    static void requireOneKind(Expect expect) {
        if (expect == Expect.EITHER) {
            throw new BadInputException("A contest problem asks for a count or for a sequence, not for either.");
        }
    }
}
