package stones.grader.language;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.annotation.JsonValue;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import stones.grader.process.SearchPath;
import stones.testcases.BadInputException;
import stones.testcases.file.InputFile;

/** The languages in which a function can be run. */
@SuppressWarnings("ImmutableEnumChecker")
public enum Language {
    PYTHON("Python", "Python 3", "python", new PythonHarness(), "py"),
    JAVA("Java", "a JDK", "java", new JavaHarness(), "java"),
    CPP("C++", "a C++ compiler", "c_cpp", new CppHarness(), "cpp", "cc", "cxx"),
    GO("Go", "Go", "golang", new GoHarness(), "go"),
    JAVASCRIPT("JavaScript", "Node.js", "javascript", new JavaScriptHarness(), "js", "mjs", "cjs"),
    TYPESCRIPT("TypeScript", "Node.js", "typescript", new TypeScriptHarness(), "ts"),
    CSHARP("C#", "the .NET SDK", "csharp", new CSharpHarness(), "cs"),
    RUST("Rust", "Rust", "rust", new RustHarness(), "rs");

    public final String title;

    /** What must be installed. */
    public final String needs;

    /** What the Code page's editor calls it. */
    public final String editorMode;

    public final Harness harness;

    private final List<String> extensions;

    Language(String title, String needs, String editorMode, Harness harness, String... extensions) {
        this.title = title;
        this.needs = needs;
        this.editorMode = editorMode;
        this.harness = harness;
        this.extensions = List.of(extensions);
    }

    /** Its usual file extension. */
    @JsonValue
    public String id() {
        return extensions.get(0);
    }

    public static Optional<Language> withExtension(String extension) {
        return Stream.of(values())
                .filter(each -> each.extensions.contains(extension))
                .findFirst();
    }

    /** By an extension, or by a name such as python3, C++ or golang. */
    public static Optional<Language> named(String name) {
        String plain = name.strip().toLowerCase(Locale.ROOT).replaceAll("^\\.|[\\s\\d]+$", "");
        return withExtension(plain)
                .or(() -> Stream.of(values())
                        .filter(each -> each.title.equalsIgnoreCase(plain) || each.editorMode.equals(plain))
                        .findFirst());
    }

    public static Language of(InputFile file) {
        return withExtension(file.extension()).orElseThrow(() -> new BadInputException(unknownExtension(file)));
    }

    static String unknownExtension(InputFile file) {
        return file.name() + " has an unknown file extension. Use one of " + extensions(List.of(values())) + ".";
    }

    /** For a message, such as ".py, .java". */
    public static String extensions(Collection<Language> languages) {
        return languages.stream().map(each -> "." + each.id()).collect(joining(", "));
    }

    /** Every program on the PATH that may be this language's compiler or interpreter, the likeliest first. */
    public List<Path> installed() {
        return harness.programs().stream().flatMap(SearchPath::find).distinct().toList();
    }
}
