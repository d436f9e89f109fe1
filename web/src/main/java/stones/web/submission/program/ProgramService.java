package stones.web.submission.program;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.math.BigDecimal;
import java.time.Clock;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import stones.grader.program.Judging;
import stones.grader.program.ProgramRules;
import stones.testcases.file.InputFile;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.grid.CaseStore;
import stones.web.assignment.program.ProgramSetup;
import stones.web.assignment.progress.AttemptStore;
import stones.web.assignment.progress.GradeOutboxStore;
import stones.web.assignment.progress.ProgramAttemptStore;
import stones.web.assignment.progress.ProgressService;
import stones.web.assignment.progress.TermsStore;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.common.limits.WorkPermit;
import stones.web.db.Database;
import stones.web.grading.AssignmentCase;
import stones.web.grading.Attempt;
import stones.web.grading.CaseRules;
import stones.web.grading.JudgingState;
import stones.web.grading.Points;
import stones.web.grading.ProgramResult;
import stones.web.grading.StudentProgress;
import stones.web.grading.Tally;
import stones.web.grading.Window;
import stones.web.submission.SubmissionService;
import stones.web.submission.SubmissionStore;
import stones.web.suite.board.RawAnswer;

/** Takes programs and trials, and shows them with their results. A program is on disk before it is acknowledged. */
public record ProgramService(
        Database database, SubmissionService submissions, ProgressService progress, QueueService queue, Clock clock) {
    private static final int MAX_IN_QUEUE = 3;

    /** Someone's last trial on an assignment. It has a judging once that is done. */
    public record Trial(
            SourceText source,
            QueuePlace queue,
            @Nullable Judging judging,
            @Nullable ProgramRules rules) {}

    /** Returns its id. If the key is not empty, sending it again with the same source gives the same program. */
    public long send(AssignmentContext sender, InputFile file, String key, Instant receivedAt) throws IOException {
        SourceText source = SourceText.of(file);
        RawAnswer bytes = RawAnswer.of(file);
        Long keyHash = key.isEmpty() ? null : Secrets.hashToLong(key);
        long id = submissions.write(sender, db -> {
            Optional<Long> earlier =
                    Optional.ofNullable(keyHash).flatMap(hash -> ProgramStore.findByKey(db, sender, hash));
            earlier.filter(found -> !bytes.hasSameTextAs(SubmissionStore.answer(db, found)))
                    .ifPresent(found -> {
                        throw Refusal.invalid(
                                "This Idempotency-Key was used for another source, in program " + found
                                        + ". Nothing was stored, and no attempt was used. Send each new program with a new key.");
                    });
            return earlier.orElseGet(() -> store(db, sender, source, bytes, receivedAt, keyHash));
        });
        queue.signalArrival();
        return id;
    }

    /** The window and the attempts are read inside the transaction, where nothing can change them. */
    private long store(
            Handle db,
            AssignmentContext sender,
            SourceText source,
            RawAnswer bytes,
            Instant receivedAt,
            @Nullable Long keyHash) {
        Assignment assignment = AssignmentStore.reload(db, sender.assignment());
        assignment.round().rules().require(source.language());
        List<Attempt> earlier = ProgramAttemptStore.ofStudent(db, assignment, sender.callerId());
        Window window = assignment.rules().window(TermsStore.of(db, assignment, sender.callerId()));
        AssignmentCase onlyCase = CaseStore.all(db, assignment).get(0);
        new CaseRules(
                        assignment.rules(),
                        window,
                        onlyCase,
                        earlier.stream().map(Tally::of).toList(),
                        false,
                        receivedAt)
                .obstacle()
                .ifPresent(obstacle -> {
                    throw Refusal.conflict(obstacle.aboutPrograms());
                });
        int inQueue = (int) earlier.stream().filter(Attempt::isInQueue).count();
        if (inQueue >= MAX_IN_QUEUE) {
            throw Refusal.conflict("You have " + MAX_IN_QUEUE
                    + " programs waiting already. Send this one once one of those is judged. No attempt was used.");
        }
        long id = ProgramStore.insert(
                db, sender, assignment.settings().expect(), source.name(), bytes, receivedAt, keyHash);
        submissions.requireWithinStorageLimit(db, sender);
        // Everyone's first program goes before anyone's second, and then those who have fewer waiting go first.
        JudgingStore.queueProgram(
                db, sender, assignment, id, receivedAt, source.language(), earlier.isEmpty() ? 0 : 1 + inQueue);
        GradeOutboxStore.markStudent(db, assignment, sender.callerId());
        return id;
    }

    /** A student's own program, or anyone's for staff, with its source. */
    ShownProgram get(AssignmentContext context, long id, WorkPermit permit) {
        Assignment assignment = context.assignment();
        StudentProgress seen = progress.of(
                assignment, database.read(db -> visible(db, context, id)).accountId(), readerOf(context));
        return database.read(
                permit,
                db -> SubmissionStore.answerBytes(db, id) + JudgingStore.bytes(db, visible(db, context, id)),
                db -> shown(db, assignment, visible(db, context, id), seen, true));
    }

    /** The assignment is read again, since its groups may have been replaced while the program was on its way. */
    ShownProgram receipt(AssignmentContext sender, long id) {
        Assignment present = database.read(db -> AssignmentStore.reload(db, sender.assignment()));
        return shown(present, List.of(id), progress.own(new AssignmentContext(sender.access(), present)))
                .get(0);
    }

    QueuePlace place(AssignmentContext context, long id) {
        return database.read(db -> place(db, visible(db, context, id)));
    }

    private static JudgingStore.Row visible(Handle db, AssignmentContext context, long id) {
        return JudgingStore.ofProgram(db, context.assignment(), id)
                .filter(row -> context.access().isStaff() || row.accountId() == context.callerId())
                .orElseThrow(() -> Refusal.notFound("program " + id + " of yours here"));
    }

    private static StudentProgress.Reader readerOf(AssignmentContext context) {
        return context.access().isStaff() ? StudentProgress.Reader.STAFF : StudentProgress.Reader.STUDENT;
    }

    /** The caller's own programs, or everyone's for staff, oldest first. */
    List<ShownProgram> list(AssignmentContext context, long afterId, int limit) {
        Assignment assignment = context.assignment();
        if (!context.access().isStaff()) {
            StudentProgress own = progress.own(context);
            return shown(
                    assignment,
                    own.programs().stream()
                            .map(Attempt::id)
                            .filter(id -> id > afterId)
                            .limit(limit)
                            .toList(),
                    own);
        }
        // A script that asks for the ids after the last one that it saw must miss none.
        long lastId = database.write(AssignmentStore.scope(assignment), AttemptStore::lastId);
        Map<Long, StudentProgress> byStudent = new HashMap<>();
        return database
                .read(db -> ProgramStore.ofClass(db, assignment, afterId, lastId, limit).stream()
                        .map(id -> visible(db, context, id))
                        .toList())
                .stream()
                .flatMap(row -> shown(
                        assignment,
                        List.of(requireNonNull(row.submissionId())),
                        byStudent.computeIfAbsent(
                                row.accountId(),
                                student -> progress.of(assignment, student, StudentProgress.Reader.STAFF)))
                        .stream())
                .toList();
    }

    /** Some of one student's programs, without their sources and hidden grids. */
    public List<ShownProgram> shown(Assignment assignment, List<Long> ids, StudentProgress seen) {
        return database.read(db -> ids.stream()
                .flatMap(id -> JudgingStore.ofProgram(db, assignment, id).stream())
                .map(row -> shown(db, assignment, row, seen, false))
                .toList());
    }

    private ShownProgram shown(
            Handle db, Assignment assignment, JudgingStore.Row row, StudentProgress seen, boolean whole) {
        long id = requireNonNull(row.submissionId());
        ProgramStore.Named named = ProgramStore.named(db, id);
        Optional<Judging> judging = JudgingStore.result(db, row, whole && seen.isForStaff());
        Optional<BigDecimal> score = judging.filter(any -> seen.showsVerdicts())
                .map(found -> ProgramResult.of(
                        row.state(), found.verdicts(), assignment.round().rules()))
                .map(result -> Points.round(100 * assignment.settings().creditFor(result)));
        return new ShownProgram(
                id,
                row.accountId(),
                named.login(),
                row.receivedAt(),
                seen.window().daysLate(row.receivedAt(), assignment.rules().zone()),
                named.fileName(),
                row.language(),
                place(db, row),
                score.orElse(null),
                judging.map(seen::tell).orElse(null),
                seen.isForStaff() && !row.fault().isEmpty() ? row.fault() : null,
                whole ? ProgramStore.source(db, id, row.language()).text() : null);
    }

    private QueuePlace place(Handle db, JudgingStore.Row row) {
        Instant now = clock.instant();
        return row.stateAt(now) == JudgingState.WAITING
                ? new QueuePlace(
                        JudgingState.WAITING,
                        JudgingStore.placeInQueue(db, row),
                        !QueueService.languages(db, now).contains(row.language()))
                : new QueuePlace(row.state(), null, false);
    }

    /** A trial costs no attempt. It is on public grids, unless staff try the groups as they were last edited. */
    void startTrial(AssignmentContext sender, InputFile file, boolean onGroups) throws IOException {
        SourceText source = SourceText.of(file);
        if (onGroups && !(sender.access().isStaff() && sender.assignment().takesPrograms())) {
            throw Refusal.forbidden("Only the course's staff can try a program on hidden grids.");
        }
        if (!queue.languages().contains(source.language())) {
            throw Refusal.conflict("No worker is judging " + source.language().title
                    + " just now, so this cannot be tested here. You can test it in a terminal, with stones test.");
        }
        submissions.write(sender, db -> {
            Instant now = clock.instant();
            // Replacing one that is running would let one person keep every worker busy.
            if (JudgingStore.trialsOf(db, sender.callerId()).stream()
                    .anyMatch(trial -> trial.stateAt(now) == JudgingState.RUNNING)) {
                throw Refusal.conflict("Your last test is still running. Try again in a moment.");
            }
            ProgramSetup setup = AssignmentStore.reload(db, sender.assignment()).program();
            JudgingStore.queueTrial(
                    db, sender, onGroups ? requireNonNull(setup).latest().id() : null, now, source);
            return true;
        });
        queue.signalArrival();
    }

    Trial trial(AssignmentContext context, WorkPermit permit) {
        return database.read(permit, db -> JudgingStore.bytes(db, trial(db, context)), db -> {
            JudgingStore.Row row = trial(db, context);
            Optional<ProgramRules> rules = Optional.ofNullable(row.roundId())
                    .flatMap(
                            id -> requireNonNull(context.assignment().program()).round(id))
                    .map(ProgramSetup.Round::rules);
            return new Trial(
                    JudgingStore.trialSource(db, row),
                    place(db, row),
                    JudgingStore.result(db, row, true).orElse(null),
                    rules.orElse(null));
        });
    }

    QueuePlace placeOfTrial(AssignmentContext context) {
        return database.read(db -> place(db, trial(db, context)));
    }

    /** A trial on hidden grids is gone for someone who is no longer staff. */
    private static JudgingStore.Row trial(Handle db, AssignmentContext context) {
        return JudgingStore.trialsOf(db, context.callerId()).stream()
                .filter(row -> row.assignmentId() == context.assignment().id()
                        && (row.roundId() == null || context.access().isStaff()))
                .findFirst()
                .orElseThrow(() -> Refusal.notFound("test of yours here"));
    }
}
