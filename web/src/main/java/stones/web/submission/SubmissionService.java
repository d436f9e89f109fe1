package stones.web.submission;

import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.LongFunction;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.Revision;
import stones.web.assignment.grid.CaseStore;
import stones.web.assignment.grid.CaseWithGrid;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.progress.AttemptStore;
import stones.web.assignment.progress.GradeOutboxStore;
import stones.web.assignment.progress.ProgressService;
import stones.web.assignment.progress.TermsStore;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.common.limits.WorkPermit;
import stones.web.course.CourseStore;
import stones.web.db.Database;
import stones.web.grading.AssignmentCase;
import stones.web.grading.AssignmentSettings;
import stones.web.grading.Attempt;
import stones.web.grading.CaseRules;
import stones.web.grading.StudentProgress;
import stones.web.grading.Tally;
import stones.web.grading.Window;
import stones.web.suite.board.LimitedGrader;
import stones.web.suite.board.RawAnswer;

/** Takes submissions, and shows them again. A submission is on disk before it is acknowledged. */
public record SubmissionService(
        Database database, GridService grids, ProgressService progress, StorageLimit storageLimit) {
    /**
     * An answer as a student sent it.
     *
     * @param revision the number of the grid that it answers, if the student names one
     * @param key if it is not empty, sending the same key with the same answer again gives the same submission
     */
    public record NewSubmission(
            String caseName, Optional<Integer> revision, String key, RawAnswer answer, Instant receivedAt) {}

    /** The new receipt is empty where an earlier submission stands for this one. */
    record Stored(long id, Optional<Receipt> newReceipt) {}

    public Receipt submit(AssignmentContext sender, NewSubmission sent, WorkPermit permit) {
        AssignmentSettings settings = sender.assignment().settings();
        CaseWithGrid against = grids.current(sender.assignment(), sender.callerId(), sent.caseName(), permit);

        GradedAnswer graded = GradedAnswer.of(against, settings.expect(), sent.answer(), settings.feedback(), permit);
        Long keyHash = sent.key().isEmpty() ? null : Secrets.hashToLong(sent.key());
        int revision = sent.revision().orElse(against.revision().number());
        Stored stored = write(sender, db -> {
            Optional<Long> earlier = Optional.ofNullable(keyHash)
                    .flatMap(key -> SubmissionStore.findByKey(
                            db, sender, against.assignmentCase().id(), key));
            if (earlier.isPresent()) {
                if (!sent.answer().hasSameTextAs(SubmissionStore.answer(db, earlier.get()))) {
                    throw Refusal.invalid(
                            "This Idempotency-Key was used for another answer to this case, in submission "
                                    + earlier.get()
                                    + ". Nothing was stored, and no attempt was used. Send each new answer with a new key.");
                }
                return new Stored(earlier.get(), Optional.empty());
            }
            Stored added = store(db, sender, graded, revision, sent.receivedAt(), keyHash);
            requireWithinStorageLimit(db, sender);
            return added;
        });
        return receiptsFor(sender, List.of(stored), permit).get(0);
    }

    /** Runs a write of one student's work, unless they have lost their place in the course since they were admitted. */
    public <T> T write(AssignmentContext sender, Function<Handle, T> transaction) {
        return database.write(AssignmentStore.scope(sender.assignment(), sender.callerId()), db -> {
            CourseStore.requireAccess(db, sender.access());
            return transaction.apply(db);
        });
    }

    /** The window, the attempts and the grid are read again inside the transaction, where nothing can change them. */
    Stored store(
            Handle db,
            AssignmentContext sender,
            GradedAnswer graded,
            int answeredRevision,
            Instant receivedAt,
            @Nullable Long key) {
        Assignment assignment = AssignmentStore.reload(db, sender.assignment());
        long student = sender.callerId();
        CaseStore.Current present =
                CaseStore.current(db, assignment, graded.against().name(), assignment.gridOwnerFor(student));
        if (!present.hasGrid()) {
            throw CaseStore.noSuchGrid();
        }
        AssignmentCase answered = present.named();
        Window window = assignment.rules().window(TermsStore.of(db, assignment, student));
        List<Tally> earlier = AttemptStore.onCase(db, assignment, student, answered.id());
        // An answer is taken only while the window is open, and results are never out for an open window.
        CaseRules rules = new CaseRules(assignment.rules(), window, answered, earlier, false, receivedAt);
        int current = present.revision();
        Revision grid = graded.against().revision();
        requireAcceptable(rules, answeredRevision == current ? grid.number() : answeredRevision, current);

        Feedback verdict = graded.requireReadable().verdictOnly();
        long id = SubmissionStore.insert(db, sender, graded, receivedAt, key);
        GradeOutboxStore.markStudent(db, assignment, student);
        Attempt attempt = new Attempt(id, answered.id(), grid.id(), current, receivedAt, verdict.verdict(), true, true);
        Optional<Feedback> feedback =
                rules.after(attempt).feedbackPolicy(grid.id()).map(graded.verdict()::tell);
        long daysLate = window.daysLate(receivedAt, assignment.rules().zone());
        return new Stored(id, Optional.of(new Receipt(id, receivedAt, daysLate, false, feedback.orElse(null))));
    }

    /** Call this after storing, inside the same transaction, which the refusal undoes. */
    public void requireWithinStorageLimit(Handle db, AssignmentContext sender) {
        StorageLimit.Usage atMost = SubmissionStore.usageAtMost(db, sender);
        storageLimit.requireRoomFor(storageLimit.hasBytesFor(atMost) ? atMost : SubmissionStore.usage(db, sender));
    }

    static void requireAcceptable(CaseRules rules, int answeredRevision, int currentRevision) {
        rules.obstacle().ifPresent(obstacle -> {
            throw Refusal.conflict(obstacle.message());
        });
        if (answeredRevision != currentRevision) {
            throw Refusal.conflict(
                    "This answers revision " + answeredRevision + " of the grid, but the case is now at revision "
                            + currentRevision + ". No attempt was used. Please answer the present grid.");
        }
    }

    /** A new submission's receipt needs no more work, so nothing can fail once an attempt is spent. */
    List<Receipt> receiptsFor(AssignmentContext sender, List<Stored> stored, WorkPermit permit) {
        Map<Long, StudentProgress> loaded = new HashMap<>();
        LongFunction<StudentProgress> once = student -> loaded.computeIfAbsent(student, same -> progress.own(sender));
        return stored.stream()
                .map(each -> each.newReceipt.orElseGet(
                        () -> get(sender, each.id, once, permit).receipt()))
                .toList();
    }

    /** A student's own submission, or anyone's for staff. Its verdict is worked out again, under today's settings. */
    ShownSubmission get(AssignmentContext context, long id, WorkPermit permit) {
        StudentProgress.Reader reader =
                context.access().isStaff() ? StudentProgress.Reader.STAFF : StudentProgress.Reader.STUDENT;
        return get(context, id, student -> progress.of(context.assignment(), student, reader), permit);
    }

    private ShownSubmission get(
            AssignmentContext context, long id, LongFunction<StudentProgress> progressOf, WorkPermit permit) {
        Assignment assignment = context.assignment();
        boolean staff = context.access().isStaff();
        SubmissionStore.Row row = database.read(db -> SubmissionStore.find(db, assignment, id))
                .filter(found -> staff || found.accountId() == context.callerId())
                .orElseThrow(() -> Refusal.notFound("submission " + id + " of yours here"));
        AssignmentCase answered = database.read(db -> CaseStore.get(db, assignment, row.caseName()));
        CaseWithGrid against = new CaseWithGrid(answered, grids.revision(row.revisionId(), permit));
        RawAnswer answer = answer(id, permit);
        CaseRules rules = progressOf.apply(row.accountId()).rulesFor(answered);
        Optional<Feedback> feedback = rules.feedbackPolicy(row.revisionId())
                .map(policy -> new LimitedGrader(permit).grade(against.asCase(), row.expect(), policy, answer));
        long daysLate =
                rules.window().daysLate(row.receivedAt(), assignment.rules().zone());
        Receipt receipt = new Receipt(id, row.receivedAt(), daysLate, !row.earnsCredit(), feedback.orElse(null));
        boolean showsSolution = rules.showsSolution(row.revisionId());
        return new ShownSubmission(receipt, row.accountId(), row.login(), against, row.expect(), answer, showsSolution);
    }

    public RawAnswer answer(long id, WorkPermit permit) {
        return database.read(permit, db -> SubmissionStore.answerBytes(db, id), db -> SubmissionStore.answer(db, id));
    }

    /** A student's own submissions, or everyone's for staff, oldest first. */
    List<SubmissionStore.Listed> list(AssignmentContext context, long afterId, int limit) {
        if (context.access().isStaff()) {
            // A script that asks for the ids after the last one that it saw must miss none.
            long lastId = database.write(AssignmentStore.scope(context.assignment()), AttemptStore::lastId);
            return database.read(db -> SubmissionStore.list(db, context.assignment(), afterId, lastId, limit));
        }
        String login = context.access().caller().login();
        return progress.ownAfter(context, afterId, limit).stream()
                .map(entry -> new SubmissionStore.Listed(entry, login))
                .toList();
    }
}
