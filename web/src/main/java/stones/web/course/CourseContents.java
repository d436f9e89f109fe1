package stones.web.course;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;

/** What goes with a course when it is deleted. The accounts are those with no other place on the judge. */
public record CourseContents(
        long assignments,
        long submissions,
        long suites,
        long members,
        long accounts,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> publicSuites) {}
