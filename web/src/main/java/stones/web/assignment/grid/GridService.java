package stones.web.assignment.grid;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import stones.testcases.Case;
import stones.web.account.AccountStore;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.Revision;
import stones.web.common.limits.WorkPermit;
import stones.web.db.Database;
import stones.web.grading.AssignmentCase;

/** Loads the grids of an assignment's cases. A student's personal grids are drawn ahead of time, or else when first asked for. */
public final class GridService {
    private final Database database;
    private final RecentCases recent = new RecentCases();

    public GridService(Database database) {
        this.database = database;
    }
    /** Every case with this student's present grid, the voided ones too. */
    public List<CaseWithGrid> current(Assignment assignment, long student, WorkPermit permit) {
        long owner = assignment.gridOwnerFor(student);
        drawIfMissing(assignment, owner, permit);
        return database.read(
                permit, db -> CaseStore.currentGridBytes(db, assignment, owner), db -> current(db, assignment, owner));
    }

    /** Draws and stores a student's personal grids, if the assignment has such and they are not there. */
    public void drawIfMissing(Assignment assignment, long student, WorkPermit permit) {
        PersonalGrids personal = assignment.personalGrids();
        if (personal == null) {
            return;
        }
        BooleanSupplier stored =
                () -> database.read(db -> CaseStore.countGrids(db, assignment, student)) == personal.count();
        if (stored.getAsBoolean()) {
            return;
        }
        permit.reserveForSolving(personal.cells());
        // Another request may have drawn them while this one waited for its permit.
        if (stored.getAsBoolean()) {
            return;
        }
        List<Case> drawn = draw(personal, student, permit);
        database.update(AssignmentStore.scope(assignment, student), db -> {
            Assignment present = AssignmentStore.reload(db, assignment);
            // No foreign key holds a grid's owner, so this is what refuses an account that has just been deleted.
            long owner = AccountStore.get(db, student).id();
            Map<String, Long> ids =
                    CaseStore.all(db, present).stream().collect(toMap(AssignmentCase::name, AssignmentCase::id));
            drawn.forEach(
                    each -> CaseStore.addRevision(db, present, requireNonNull(ids.get(each.name())), owner, 1, each));
        });
    }

    public CaseWithGrid current(Assignment assignment, long student, String caseName, WorkPermit permit) {
        return recent.get(assignment, caseName, () -> load(assignment, student, caseName, permit));
    }

    private CaseWithGrid load(Assignment assignment, long student, String caseName, WorkPermit permit) {
        Supplier<Optional<CaseWithGrid>> stored = () -> database.read(
                permit,
                db -> CaseStore.current(db, assignment, caseName, assignment.gridOwnerFor(student)),
                CaseStore.Current::gridBytes,
                (db, found) -> Optional.of(found)
                        .filter(CaseStore.Current::hasGrid)
                        .map(each -> new CaseWithGrid(each.named(), CaseStore.revision(db, each.revisionId()))));
        return stored.get()
                .or(() -> {
                    drawIfMissing(assignment, student, permit);
                    return stored.get();
                })
                .orElseThrow(CaseStore::noSuchGrid);
    }

    public Revision revision(long id, WorkPermit permit) {
        return database.read(permit, db -> CaseStore.gridBytes(db, id), db -> CaseStore.revision(db, id));
    }

    /** The cases that count, of an assignment whose grids all students share. */
    public List<Case> sharedCases(Assignment assignment, WorkPermit permit) {
        return current(assignment, Assignment.EVERYONE, permit).stream()
                .filter(each -> !each.assignmentCase().voided())
                .map(CaseWithGrid::asCase)
                .toList();
    }

    public static List<Case> draw(PersonalGrids personal, long student, WorkPermit permit) {
        permit.reserveForSolving(personal.cells());
        return personal.drawFor(student, permit.parallel());
    }

    private static List<CaseWithGrid> current(Handle db, Assignment assignment, long owner) {
        Map<Long, Revision> grids = CaseStore.currentRevisions(db, assignment, owner);
        return CaseStore.all(db, assignment).stream()
                .filter(each -> grids.containsKey(each.id()))
                .map(each -> new CaseWithGrid(each, requireNonNull(grids.get(each.id()))))
                .toList();
    }
}
