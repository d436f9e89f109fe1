package stones.web.report.overview;

import com.fasterxml.jackson.annotation.JsonIgnore;
import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import stones.grader.Outcome;
import stones.grader.program.GroupVerdict;

/** How a class is doing on one assignment. The scores count the students in each tenth of the points, and the last includes full marks. */
public record Statistics(
        int students,
        boolean released,
        List<Integer> scores,
        int fullMarks,
        List<CaseVerdicts> cases,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<GroupVerdicts> groups,
        List<Approach> wrongApproaches,
        List<String> notStarted) {
    /** The scores, with full marks as a bar of their own. */
    public List<Integer> bars() {
        List<Integer> bars = new ArrayList<>(scores.subList(0, scores.size() - 1));
        Collections.addAll(bars, scores.get(scores.size() - 1) - fullMarks, fullMarks);
        return bars;
    }

    /** The verdicts are those of each student's best attempt, unless its credit was withdrawn with an old grid. */
    public record CaseVerdicts(String name, @JsonIgnore String title, boolean voided, Map<Outcome, Integer> verdicts) {}

    /** The verdicts are those of each student's program that counts. */
    public record GroupVerdicts(String name, Map<GroupVerdict, Integer> verdicts) {}

    /** A wrong approach, and the students who sent a wrong count, or a solution of a length, that it gives. */
    public record Approach(String id, String description, int students, List<String> logins) {}
}
