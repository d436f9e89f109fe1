package stones.web.assignment.progress;

import java.time.Clock;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.grid.CaseStore;
import stones.web.common.limits.ConcurrencyLimit;
import stones.web.course.AuditEntry;
import stones.web.course.AuditStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.db.Database;
import stones.web.grading.AssignmentCase;
import stones.web.grading.Attempt;
import stones.web.grading.ClassStatus;
import stones.web.grading.ManualGrade;
import stones.web.grading.StudentProgress;
import stones.web.grading.StudentTerms;
import stones.web.grading.StudentWork;
import stones.web.grading.WorkSummary;

/** Loads one student's progress, hiding what its reader may not see. */
public record ProgressService(Database database, Clock clock) {
    /** More answers than one student can send. Only data from an earlier release has as many. */
    private static final int LONG_HISTORY = 25_000;

    /** Reading a long history takes a connection for long, so such reads leave all but one to the others. */
    private static final ConcurrencyLimit LONG_READS = new ConcurrencyLimit(1);

    /** The caller's own. For staff, this is what a student who has not started would see. */
    public StudentProgress own(AssignmentContext context) {
        return of(context.assignment(), context.callerId(), StudentProgress.Reader.STUDENT);
    }

    public StudentProgress of(Assignment assignment, long student, StudentProgress.Reader reader) {
        return at(clock.instant(), assignment, student, reader);
    }

    public StudentProgress at(Instant time, Assignment assignment, long student, StudentProgress.Reader reader) {
        IntFunction<Optional<StudentProgress>> upTo = most -> database.read(db -> work(db, assignment, student, most)
                .map(work -> new StudentProgress(
                        assignment.rules(),
                        CaseStore.all(db, assignment),
                        TermsStore.release(db, assignment, time),
                        work,
                        reader,
                        time)));
        return upTo.apply(LONG_HISTORY)
                .orElseGet(
                        () -> LONG_READS.run(() -> upTo.apply(Integer.MAX_VALUE).orElseThrow()));
    }

    /** Empty if there are more answers than the most. Programs are few, and each says whether it used an attempt, so all are kept. */
    private static Optional<StudentWork> work(Handle db, Assignment assignment, long student, int most) {
        StudentTerms terms = TermsStore.of(db, assignment, student);
        Optional<ManualGrade> manualGrade = AdjustmentStore.manualGrade(db, assignment, student);
        if (assignment.takesPrograms()) {
            return Optional.of(new StudentWork(terms, AttemptStore.ofStudent(db, assignment, student), manualGrade));
        }
        WorkSummary summary = new WorkSummary(assignment.rules(), terms);
        return AttemptStore.forEachOfStudent(db, assignment, student, most, summary::add)
                ? Optional.of(summary.work(manualGrade))
                : Optional.empty();
    }

    /** The caller's window, for a clock. It has none of their work. */
    public StudentProgress clockOf(AssignmentContext context) {
        Assignment assignment = context.assignment();
        Instant now = clock.instant();
        return database.read(db -> new StudentProgress(
                assignment.rules(),
                List.of(),
                TermsStore.release(db, assignment, now),
                new StudentWork(TermsStore.of(db, assignment, context.callerId()), List.of(), Optional.empty()),
                StudentProgress.Reader.STUDENT,
                now));
    }

    /** A part of a student's answers to one case or to all, newest first. */
    List<Attempt> newest(Assignment assignment, long student, Optional<AssignmentCase> only, int offset, int limit) {
        return database.read(
                db -> AttemptStore.newest(db, assignment, student, only.map(AssignmentCase::id), offset, limit));
    }

    /** The caller's own answers after an id, oldest first. */
    public List<StudentProgress.Entry> ownAfter(AssignmentContext context, long afterId, int limit) {
        return own(context)
                .entries(database.read(
                        db -> AttemptStore.after(db, context.assignment(), context.callerId(), afterId, limit)));
    }

    /** For staff. */
    public ClassStatus classStatus(Assignment assignment) {
        Instant now = clock.instant();
        return database.read(db -> ClassStatus.of(
                assignment.rules(),
                TermsStore.exceptional(db, assignment),
                TermsStore.release(db, assignment, now),
                now));
    }

    public Member student(Assignment assignment, String login) {
        return database.read(db -> MemberStore.getStudent(db, assignment.course(), login));
    }

    /** The changes that concern this student, without any that would tell a grade that is withheld. */
    public List<AuditEntry> changes(AssignmentContext context, long student, StudentProgress progress) {
        return database.read(db -> AuditStore.concerning(
                db, context.access(), context.assignment().id(), student, progress.showsVerdicts()));
    }
}
