package stones.web.similarity;

import java.util.List;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.Assignment;
import stones.web.common.Secrets;

/** The SQL that reads a class's own grids and its failed answers. */
final class SimilarityStore {
    record OwnGrid(long id, long ownerId, long caseId, long optimum, long hash) {}

    private SimilarityStore() {}

    /** Each grid is reduced to a hash as it is read, so a large class fits in memory. */
    static List<OwnGrid> ownGrids(Handle db, Assignment assignment) {
        String sql =
                "select r.id, r.owner_id, r.case_id, r.optimum, r.grid from assignment_case c join revision r on r.case_id = c.id where c.assignment_id = ?";
        return db.select(sql, assignment.id())
                .setFetchSize(20)
                .map((row, context) -> new OwnGrid(
                        row.getLong(1),
                        row.getLong(2),
                        row.getLong(3),
                        row.getLong(4),
                        Secrets.hashToLong(row.getString(5))))
                .list();
    }
}
