package stones.web.course;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What a person is in one course. */
public enum Role {
    INSTRUCTOR,
    ASSISTANT,
    STUDENT;

    /** The one of the two that may do more. */
    public Role orHigher(Role other) {
        return this == INSTRUCTOR || other == STUDENT ? this : other;
    }

    /** The role with its article, such as "an assistant". */
    public String inWords() {
        return (this == STUDENT ? "a " : "an ") + id();
    }

    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
