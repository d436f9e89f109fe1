package stones.testcases.read;

import static java.util.Objects.requireNonNull;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import stones.testcases.file.InputFile;

/** The suites that come with the judge. Their files are in {@code testcases/suites}. */
public enum BundledSuite {
    CLASSIC("The 3 x 3 puzzle, from easy to hard."),
    LARGER("4 x 4 to 12 x 12 and some rectangles, to play by hand."),
    SCALE("For programs: too large for permutation search, up to 100 x 100.");

    private final String description;

    BundledSuite(String description) {
        this.description = description;
    }

    public static Optional<BundledSuite> named(String name) {
        return Arrays.stream(values()).filter(suite -> suite.id().equals(name)).findFirst();
    }

    /** Returns the name with its at sign, such as {@code @classic}. */
    public String id() {
        return "@" + name().toLowerCase(Locale.ROOT);
    }

    public String description() {
        return description;
    }

    public InputFile file() {
        String resource = "/stones/suites/" + id().substring(1) + ".json";
        return new InputFile(
                id(),
                id().substring(1) + ".json",
                () -> requireNonNull(BundledSuite.class.getResourceAsStream(resource)));
    }
}
