package stones.web.assignment;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.testcases.Case;
import stones.web.db.Database;
import stones.web.grading.AssignmentCase;
import stones.web.limits.WorkPermit;

/** Loads the grids of an assignment's cases. A student's personal grids are drawn and stored when first asked for. */
public record GridService(Database database) {
    /** Every case with this student's present grid, the voided ones too. */
    public List<CaseWithGrid> current(Assignment assignment, long student, WorkPermit permit) {
        long owner = assignment.gridOwnerFor(student);
        permit.reserve(database.read(db -> CaseStore.currentGridBytes(db, assignment, owner)));
        List<CaseWithGrid> stored = database.read(db -> current(db, assignment, owner));
        PersonalGrids personal = assignment.personalGrids();
        if (!stored.isEmpty() || personal == null) {
            return stored;
        }
        List<Case> drawn = draw(personal, owner, permit);
        return database.write(db -> {
            drawn.forEach(each -> CaseStore.addRevision(
                    db, CaseStore.get(db, assignment, each.name()).id(), owner, 1, each));
            return current(db, assignment, owner);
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
                .orElseThrow();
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
        permit.reserveForSolving(personal.size().cells() * personal.count());
        return personal.drawFor(student);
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
