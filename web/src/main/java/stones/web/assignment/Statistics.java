package stones.web.assignment;

import java.util.List;
import java.util.Map;
import stones.grader.Outcome;

/** How a class is doing on one assignment. The scores count the students in each tenth of the points. */
public record Statistics(
        int students,
        boolean released,
        List<Integer> scores,
        List<CaseVerdicts> cases,
        List<Approach> wrongApproaches,
        List<String> notStarted) {
    /** The verdicts are those of each student's best attempt, unless its credit was withdrawn with an old grid. */
    public record CaseVerdicts(String name, boolean voided, Map<Outcome, Integer> verdicts) {}

    /** A wrong approach, and the students who sent a wrong count, or a solution of a length, that it gives. */
    public record Approach(String id, String description, int students, List<String> logins) {}
}
