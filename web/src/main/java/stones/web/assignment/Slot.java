package stones.web.assignment;

import java.util.List;
import stones.testcases.Words;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/**
 * A case of an assignment, apart from its grids.
 *
 * @param countsIfItHelps whether a voided case still counts for a student whose score it raises
 */
public record Slot(long id, String name, String label, boolean voided, boolean countsIfItHelps) {
    private static final String SELECT =
            "select id, name, label, voided, counts_if_it_helps from assignment_case where assignment_id = ? ";

    public static List<Slot> all(Sql sql, Assignment assignment) {
        return sql.list(Slot.class, SELECT + "order by id", assignment.id());
    }

    public static Slot get(Sql sql, Assignment assignment, String name) {
        return sql.find(Slot.class, SELECT + "and name = ?", assignment.id(), name)
                .orElseThrow(() -> Refusal.notFound("case " + Words.quote(name) + " in this assignment"));
    }
}
