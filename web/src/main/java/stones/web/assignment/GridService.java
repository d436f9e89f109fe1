package stones.web.assignment;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.jdbi.v3.core.Handle;
import stones.testcases.Case;
import stones.web.account.AccountStore;
import stones.web.db.Database;
import stones.web.grading.AssignmentCase;
import stones.web.limits.WorkPermit;

/** Loads the grids of an assignment's cases. A student's personal grids are drawn ahead of time, or else when first asked for. */
public record GridService(Database database) {
    /** Every case with this student's present grid, the voided ones too. */
    public List<CaseWithGrid> current(Assignment assignment, long student, WorkPermit permit) {
        long owner = assignment.gridOwnerFor(student);
        if (assignment.personalGrids() != null) {
            drawIfMissing(assignment, owner, permit);
        }
        permit.reserve(database.read(db -> CaseStore.currentGridBytes(db, assignment, owner)));
        return database.read(db -> current(db, assignment, owner));
    }

    /** Draws and stores a student's personal grids, unless they are there. */
    void drawIfMissing(Assignment assignment, long student, WorkPermit permit) {
        PersonalGrids personal = requireNonNull(assignment.personalGrids());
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
            drawn.forEach(each -> CaseStore.addRevision(
                    db, CaseStore.get(db, present, each.name()).id(), owner, 1, each));
        });
    }

    public CaseWithGrid current(Assignment assignment, long student, String caseName, WorkPermit permit) {
        record Found(AssignmentCase named, Optional<CaseStore.RevisionInfo> revision) {}
        Found found = database.read(db -> {
            AssignmentCase named = CaseStore.get(db, assignment, caseName);
            return new Found(named, CaseStore.currentRevision(db, named.id(), assignment.gridOwnerFor(student)));
        });
        return found.revision
                .map(info -> new CaseWithGrid(found.named, load(info.id(), info.gridBytes(), permit)))
                .or(() -> current(assignment, student, permit).stream()
                        .filter(each -> each.assignmentCase().id() == found.named.id())
                        .findFirst())
                .orElseThrow(CaseStore::noSuchGrid);
    }

    public Revision revision(long id, WorkPermit permit) {
        return load(id, database.read(db -> CaseStore.gridBytes(db, id)), permit);
    }

    /** The cases that count, of an assignment whose grids all students share. */
    List<Case> sharedCases(Assignment assignment, WorkPermit permit) {
        return current(assignment, Assignment.EVERYONE, permit).stream()
                .filter(each -> !each.assignmentCase().voided())
                .map(CaseWithGrid::asCase)
                .toList();
    }

    static List<Case> draw(PersonalGrids personal, long student, WorkPermit permit) {
        permit.reserveForSolving(personal.cells());
        return personal.drawFor(student, permit::checkpoint);
    }

    private Revision load(long id, long gridBytes, WorkPermit permit) {
        permit.reserve(gridBytes);
        return database.read(db -> CaseStore.revision(db, id));
    }

    private static List<CaseWithGrid> current(Handle db, Assignment assignment, long owner) {
        Map<Long, Revision> grids = CaseStore.currentRevisions(db, assignment, owner);
        return CaseStore.all(db, assignment).stream()
                .filter(each -> grids.containsKey(each.id()))
                .map(each -> new CaseWithGrid(each, requireNonNull(grids.get(each.id()))))
                .toList();
    }
}
