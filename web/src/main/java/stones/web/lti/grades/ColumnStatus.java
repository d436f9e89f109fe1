package stones.web.lti.grades;

import java.util.List;
import java.util.Map;

/** How the grades stand in one column of the LMS. */
public record ColumnStatus(long id, Map<ScoreState, Long> counts, List<Problem> problems) {
    /** Why a student's grade has not arrived. */
    public record Problem(String login, String name, ScoreState state, String problem) {}
}
