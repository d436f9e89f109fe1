package stones.web.assignment.grid;

import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.Nested;
import stones.testcases.Case;
import stones.testcases.Words;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.Revision;
import stones.web.common.Refusal;
import stones.web.db.BatchDelete;
import stones.web.grading.AssignmentCase;

/** The SQL for an assignment's cases and for the revisions of their grids. */
public final class CaseStore {
    private static final String CURRENT = """
             from revision r join assignment_case c on c.id = r.case_id where c.assignment_id = ? and r.owner_id = ?
            and r.number = (select max(number) from revision where case_id = r.case_id and owner_id = r.owner_id)""";

    private static final BatchDelete PERSONAL_GRIDS = new BatchDelete(
            "revision",
            "id",
            "octet_length(grid)",
            "owner_id > 0 and case_id in (select id from assignment_case where assignment_id = ?)");

    /** A case with one owner's present revision, but without its grid. The id is 0 for own grids that are not drawn yet. */
    public record Current(@Nested AssignmentCase named, long revisionId, int revision, long gridBytes) {
        public boolean hasGrid() {
            return revisionId != 0;
        }
    }

    private CaseStore() {}

    public static List<AssignmentCase> all(Handle db, Assignment assignment) {
        String sql = "select * from assignment_case where assignment_id = ? order by id";
        return db.select(sql, assignment.id()).mapTo(AssignmentCase.class).list();
    }

    public static AssignmentCase get(Handle db, Assignment assignment, String name) {
        return db.select("select * from assignment_case where assignment_id = ? and name = ?", assignment.id(), name)
                .mapTo(AssignmentCase.class)
                .findOne()
                .orElseThrow(() -> noSuchCase(name));
    }

    private static Refusal noSuchCase(String name) {
        return Refusal.notFound("case " + Words.quote(name) + " in this assignment");
    }

    public static long insert(Handle db, Assignment assignment, String name, String label) {
        AssignmentStore.scope(assignment).requireHeld(db);
        String sql = """
                insert into assignment_case (assignment_id, name, label, voided, counts_if_it_helps)
                values (?, ?, ?, false, false) returning id""";
        return db.select(sql, assignment.id(), name, label).mapTo(Long.class).one();
    }

    public static void setVoided(Handle db, Assignment assignment, long id, boolean voided, boolean countsIfItHelps) {
        AssignmentStore.markChanged(db, assignment);
        String sql = "update assignment_case set voided = ?, counts_if_it_helps = ? where id = ?";
        db.execute(sql, voided, countsIfItHelps, id);
    }

    public static Revision revision(Handle db, long id) {
        String sql = "select * from revision where id = ?";
        return db.select(sql, id).mapTo(Revision.class).findOne().orElseThrow(CaseStore::noSuchGrid);
    }

    static long gridBytes(Handle db, long revisionId) {
        String sql = "select octet_length(grid) from revision where id = ?";
        return db.select(sql, revisionId).mapTo(Long.class).findOne().orElseThrow(CaseStore::noSuchGrid);
    }

    /** For a grid that was deleted with its course or its student while a request was using it. */
    public static Refusal noSuchGrid() {
        return Refusal.notFound("such grid any more");
    }

    public static Current current(Handle db, Assignment assignment, String name, long owner) {
        String sql = """
                select c.*, coalesce(r.id, 0) as revision_id, coalesce(r.number, 0) as revision, coalesce(octet_length(r.grid), 0) as grid_bytes
                from assignment_case c left join revision r on r.case_id = c.id and r.owner_id = ?
                where c.assignment_id = ? and c.name = ? order by r.number desc limit 1""";
        return db.select(sql, owner, assignment.id(), name)
                .mapTo(Current.class)
                .findOne()
                .orElseThrow(() -> noSuchCase(name));
    }

    static int countGrids(Handle db, Assignment assignment, long owner) {
        return db.select("select count(*)" + CURRENT, assignment.id(), owner)
                .mapTo(Integer.class)
                .one();
    }

    static long currentGridBytes(Handle db, Assignment assignment, long owner) {
        String sql = "select sum(octet_length(r.grid))" + CURRENT;
        return db.select(sql, assignment.id(), owner).mapTo(long.class).one();
    }

    /** By the id of their case. */
    static Map<Long, Revision> currentRevisions(Handle db, Assignment assignment, long owner) {
        return db.select("select r.*" + CURRENT, assignment.id(), owner)
                .mapTo(Revision.class)
                .collectToMap(Revision::caseId, each -> each);
    }

    /** Does nothing if that revision exists, so two requests that draw a student's grids at once store only one set. */
    public static void addRevision(Handle db, Assignment assignment, long caseId, long owner, int number, Case solved) {
        (owner == Assignment.EVERYONE ? AssignmentStore.scope(assignment) : AssignmentStore.scope(assignment, owner))
                .requireHeld(db);
        String sql = """
                insert into revision (case_id, owner_id, number, earns_credit, uses_attempts, optimum, grid)
                values (?, ?, ?, true, true, ?, ?) on conflict (case_id, owner_id, number) do nothing""";
        db.execute(sql, caseId, owner, number, solved.optimum(), solved.grid());
        if (number > 1) {
            AssignmentStore.markChanged(db, assignment);
        }
    }

    /** Says how the answers to a revision are treated, now that a later one replaces it. */
    public static void retireRevision(Handle db, long id, boolean earnsCredit, boolean usesAttempts) {
        db.execute(
                "update revision set earns_credit = ?, uses_attempts = ? where id = ?", earnsCredit, usesAttempts, id);
    }

    /** Only shared grids are ever corrected. */
    public static Set<Long> revisionsWithoutCredit(Handle db, Assignment assignment) {
        String sql = """
        select r.id from assignment_case c join revision r on r.case_id = c.id
        where c.assignment_id = ? and r.owner_id = ? and not r.earns_credit""";
        return db.select(sql, assignment.id(), Assignment.EVERYONE)
                .mapTo(Long.class)
                .set();
    }

    /** A student's grids are stored together, so the last case stands for all. */
    static List<Long> studentsWithoutGrids(Handle db, Assignment assignment) {
        String sql = """
        select m.account_id from member m where m.course_id = ? and m.role = 'STUDENT' and not m.dropped and not exists (
            select 1 from revision r
            where r.case_id = (select max(id) from assignment_case where assignment_id = ?) and r.owner_id = m.account_id)""";
        return db.select(sql, assignment.course().id(), assignment.id())
                .mapTo(Long.class)
                .list();
    }

    /** Returns whether any were left to delete. */
    public static boolean deleteSomePersonalGrids(Handle db, Assignment assignment) {
        return PERSONAL_GRIDS.deleteSome(db, assignment.id());
    }
}
