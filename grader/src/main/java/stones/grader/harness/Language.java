package stones.grader.harness;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import stones.testcases.BadInputException;
import stones.testcases.file.InputFile;

/** The languages in which a function can be run. */
enum Language {
    PYTHON("Python 3", "py"),
    JAVA("a JDK", "java"),
    CPP("a C++ compiler", "cpp", "cc", "cxx"),
    GO("Go", "go"),
    JAVASCRIPT("Node.js", "js", "mjs", "cjs");

    /** What the user must have installed. */
    final String needs;

    @SuppressWarnings("ImmutableEnumChecker")
    private final List<String> extensions;

    Language(String needs, String... extensions) {
        this.needs = needs;
        this.extensions = List.of(extensions);
    }

    static Language of(InputFile file) {
        return Arrays.stream(values())
                .filter(language -> language.extensions.contains(file.extension()))
                .findFirst()
                .orElseThrow(() -> new BadInputException(
                        "The language of " + file.name() + " is told by its ending, which must be one of "
                                + Arrays.stream(values())
                                        .map(language -> "." + language.extensions.get(0))
                                        .collect(joining(", "))
                                + "."));
    }
}
