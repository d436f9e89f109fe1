package stones.grader.answer;

import java.util.Locale;
import stones.testcases.BadInputException;
import stones.testcases.Words;

/** The kind of answer that is asked for. */
public enum Expect {
    COUNT,
    SEQUENCE,
    EITHER;

    public static Expect named(String name) {
        for (Expect expect : values()) {
            if (expect.id().equalsIgnoreCase(name)) {
                return expect;
            }
        }
        throw new BadInputException(
                "The expected kind of answer is count, sequence or either, not " + Words.quote(name) + ".");
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
