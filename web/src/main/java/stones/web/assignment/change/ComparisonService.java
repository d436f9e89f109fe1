package stones.web.assignment.change;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.progress.AttemptStore;
import stones.web.assignment.progress.ClassGradeService;
import stones.web.assignment.progress.GradeOutboxStore;
import stones.web.assignment.progress.GradingBasis;
import stones.web.assignment.progress.TermsStore;
import stones.web.course.CourseStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.grading.Attempt;
import stones.web.grading.StudentState;
import stones.web.grading.StudentTerms;

/** One assignment as it was before a change and as it is after it. {@link ChangeService} makes one for each that a change reaches. */
final class ComparisonService {
    /** The attempts are those of the accounts whose work can move. All others' are the same before and after. */
    private record Moment(GradingBasis basis, Map<Long, List<Attempt>> attempts) {
        StudentState stateOf(long student, List<Attempt> stored) {
            return basis.progress(student, attempts.getOrDefault(student, stored))
                    .state();
        }

        /** Adds the stored extensions and starts to what the roster gives. */
        Moment completedBy(Map<Long, StudentTerms> stored) {
            Map<Long, StudentTerms> terms = new HashMap<>(stored);
            basis.terms().forEach((id, given) -> {
                StudentTerms own = stored.getOrDefault(id, StudentTerms.NONE);
                terms.put(id, given.withExtension(own.extension()).withStart(own.startedAt()));
            });
            return new Moment(basis.withTerms(terms), attempts);
        }
    }

    private final Reach reach;
    private final Instant now;
    private final Moment before;
    private Moment after;
    private boolean releaseIsKept;

    /** Whether the moments' terms have only what the roster gives. */
    private final boolean isOfRoster;

    /**
     * Call this inside the write, before the change. Results that are out are recorded so, and no longer window hides them again.
     *
     * @param roster for a change to the roster alone, what that gives the students in reach. Their extensions and starts
     *     cannot change then, and are read once the write is over.
     */
    ComparisonService(Handle db, Reach reach, Optional<Map<Long, StudentTerms>> roster, Instant now) {
        isOfRoster = roster.isPresent();
        this.reach = reach;
        this.now = now;
        Assignment assignment = reach.assignment();
        if (assignment.rules().releasedAt() == null
                && TermsStore.release(db, assignment, now).isOut()) {
            AssignmentStore.save(db, assignment, assignment.rules().withRelease(now));
        }
        before = look(db, roster);
        after = before;
    }

    /** Call this inside the write, after the change. */
    void finish(Handle db, Optional<Map<Long, StudentTerms>> roster, boolean aboutRelease) {
        after = look(db, roster);
        Assignment assignment = after.basis.assignment();
        Optional<Instant> planned = before.basis.release().automatic();
        releaseIsKept = !aboutRelease
                && assignment.rules().releasedAt() == null
                && planned.isPresent()
                && after.basis
                        .release()
                        .automatic()
                        .filter(planned.get()::isAfter)
                        .isPresent();
        if (releaseIsKept) {
            AssignmentStore.save(db, assignment, assignment.rules().withReleaseNotBefore(planned.orElseThrow()));
            after = look(db, roster);
        }
        if (reach.students().isEmpty() && differs()) {
            GradeOutboxStore.markClassLater(db, assignment);
        } else if (differs()) {
            GradeOutboxStore.markStudents(
                    db,
                    assignment,
                    reach.students().orElseThrow().stream()
                            .map(student -> reach.heirOf(student.id()))
                            .toList());
        }
    }

    Assignment assignment() {
        return after.basis.assignment();
    }

    /** Whether the results came out because no window is open any more. */
    boolean releasesByItself() {
        return !before.basis.release().isOut()
                && after.basis.release().isOut()
                && assignment().rules().releasedAt() == null;
    }

    private boolean differs() {
        return !before.basis.isSameAs(after.basis) || !before.attempts.equals(after.attempts);
    }

    private Moment look(Handle db, Optional<Map<Long, StudentTerms>> roster) {
        Assignment assignment = AssignmentStore.find(
                        db,
                        CourseStore.get(db, reach.assignment().course().id()),
                        reach.assignment().slug())
                .orElseThrow();
        Map<Long, StudentTerms> terms = roster.map(
                        given -> assignment.rules().opensByStudent() ? given : Map.<Long, StudentTerms>of())
                .orElseGet(() -> storedTerms(db, assignment));
        return new Moment(
                ClassGradeService.basis(db, assignment, terms, now),
                reach.heirs().keySet().stream()
                        .collect(toMap(id -> id, id -> AttemptStore.ofStudent(db, assignment, id))));
    }

    private Map<Long, StudentTerms> storedTerms(Handle db, Assignment assignment) {
        return reach.students()
                .map(students -> students.stream()
                        .flatMap(each -> Stream.of(each.id(), reach.heirOf(each.id())))
                        .distinct()
                        .toList())
                .map(ids -> TermsStore.byStudent(db, assignment, ids))
                .orElseGet(() -> TermsStore.byStudent(db, assignment));
    }

    /** A program's result depends on the round and its shares. The earlier round's judgings are still there. */
    private Moment withOwnJudgings(Handle db, List<Member> students, long lastId) {
        if (before.basis.judgesLike(after.basis)) {
            return before;
        }
        Map<Long, List<Attempt>> attempts = new HashMap<>();
        ClassGradeService.forEachStudent(db, before.basis.assignment(), students, lastId, attempts::put);
        return new Moment(before.basis, attempts);
    }

    /** Call this once the write is over, as it can grade a whole class. The last id is that of the last submission before it. */
    Difference difference(Handle db, long lastId) {
        List<Member> students = !differs()
                ? List.of()
                : reach.students()
                        .orElseGet(() -> MemberStore.present(db, assignment().course(), Role.STUDENT));
        Map<Long, Difference.Student> byId = new HashMap<>();
        Map<Long, Member> members = students.stream().collect(toMap(Member::id, member -> member));
        if (!students.isEmpty()) {
            Map<Long, StudentTerms> stored = isOfRoster ? storedTerms(db, assignment()) : Map.of();
            Moment old = isOfRoster ? before.completedBy(stored) : withOwnJudgings(db, students, lastId);
            Moment changed = isOfRoster ? after.completedBy(stored) : after;
            ClassGradeService.forEachStudent(
                    db,
                    assignment(),
                    students,
                    lastId,
                    (id, attempts) -> byId.put(
                            id,
                            new Difference.Student(
                                    requireNonNull(members.get(id)),
                                    old.stateOf(id, attempts),
                                    changed.stateOf(reach.heirOf(id), attempts))));
        }
        return new Difference(
                before.basis,
                after.basis,
                students.stream()
                        .map(each -> requireNonNull(byId.get(each.id())))
                        .toList(),
                releaseIsKept);
    }
}
