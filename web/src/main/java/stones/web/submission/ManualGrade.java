package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import stones.web.assignment.Assignment;
import stones.web.store.Sql;

/** Points that an instructor has set in place of the computed ones. */
public record ManualGrade(@JsonIgnore long accountId, double points, String reason) {
    private static final String SELECT =
            "select account_id, points, reason from grade_override where assignment_id = ?";

    public static Map<Long, ManualGrade> all(Sql sql, Assignment assignment) {
        return sql.list(ManualGrade.class, SELECT, assignment.id()).stream()
                .collect(Collectors.toMap(ManualGrade::accountId, manual -> manual));
    }

    static Optional<ManualGrade> of(Sql sql, Assignment assignment, long student) {
        return sql.find(ManualGrade.class, SELECT + " and account_id = ?", assignment.id(), student);
    }
}
