package stones.web.lti.grades;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.jdbi.v3.core.Handle;
import stones.web.account.AccountStore;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentStore;
import stones.web.assignment.progress.ProgressService;
import stones.web.common.Refusal;
import stones.web.common.Secrets;
import stones.web.common.limits.BusyException;
import stones.web.common.remote.RemoteException;
import stones.web.course.LmsIdentityStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.db.Database;
import stones.web.db.LockScope;
import stones.web.grading.StudentProgress;
import stones.web.lti.link.CourseLinkStore;
import stones.web.lti.platform.Lti;
import stones.web.lti.platform.PlatformClient;
import stones.web.lti.platform.PlatformStore;

/**
 * Brings the LMS's gradebooks up to date, in the background. A grade is worked out just before it is sent, as the student
 * may see it. One server at a time sends to a platform, and one grade at a time, so the newest grade arrives last.
 */
public final class ScoreSendingService {
    /** It is renewed before each score is posted, and is longer than that call can take. After a crash, sending waits this long. */
    private static final Duration LEASE = Duration.ofSeconds(75);

    private static final Duration PAUSE_AFTER_OUTAGE = Duration.ofSeconds(5);

    /** After so many grades, the next platform has its turn. */
    private static final int BATCH = 100;

    /** All that decides what is sent for one student. The subject is empty if the LMS does not know them. */
    private record Target(
            Assignment assignment,
            ColumnStore.Column column,
            LmsGradebook gradebook,
            Optional<String> subject,
            SentGrade sent,
            boolean isStudent) {}

    private final String sender = Secrets.newSecret();
    private final Database database;
    private final ProgressService progress;
    private final PlatformClient client;
    private final Clock clock;

    public ScoreSendingService(Database database, ProgressService progress, PlatformClient client, Clock clock) {
        this.database = database;
        this.progress = progress;
        this.client = client;
        this.clock = clock;
    }

    public long waiting() {
        return database.read(ScoreStore::countWaiting);
    }

    public void sendAll() {
        for (long platform : database.read(db -> ScoreStore.platformsWithWork(db, clock.instant()))) {
            if (database.write(
                    scope(platform),
                    db -> ScoreStore.takeLease(
                            db,
                            platform,
                            sender,
                            clock.instant(),
                            clock.instant().plus(LEASE)))) {
                Duration pause = PAUSE_AFTER_OUTAGE;
                try {
                    pause = sendBatch(platform) ? Duration.ZERO : pause;
                } finally {
                    Instant until = clock.instant().plus(pause);
                    database.update(scope(platform), db -> ScoreStore.endLease(db, platform, sender, until));
                }
            }
        }
    }

    /** Returns false if the platform should be left alone for a moment. */
    private boolean sendBatch(long platform) {
        if (database.read(db -> ColumnStore.anyIsKnown(db, platform))) {
            noteWhetherResultsAreHidden(platform);
        }
        for (ScoreStore.Due due : database.read(db -> ScoreStore.due(db, platform, clock.instant(), BATCH))) {
            try {
                finish(platform, due, send(platform, due));
            } catch (Refusal e) {
                finish(platform, due, ScoreOutcome.refused(e.getMessage()));
            } catch (RemoteException e) {
                ScoreOutcome outcome = ScoreOutcome.after(e, due.tries(), clock.instant());
                if (ScoreOutcome.concernsThePlatform(e)) {
                    database.update(
                            AssignmentStore.scope(due.course(), due.assignment()),
                            db -> ScoreStore.finishColumn(db, due, outcome));
                    return false;
                }
                finish(platform, due, outcome);
            }
        }
        return true;
    }

    /** The pages then say so, if possible before there is a first grade. */
    private void noteWhetherResultsAreHidden(long platform) {
        try {
            boolean hidden = !client.isGranted(database.read(db -> PlatformStore.get(db, platform)), Lti.RESULTS_SCOPE);
            underLease(platform, db -> PlatformStore.setHidesResults(db, platform, hidden));
        } catch (RemoteException e) {
            // A grade that needs the LMS meets the same failure, and shows it.
        }
    }

    private ScoreOutcome send(long platform, ScoreStore.Due due) {
        Target target = database.read(db -> target(db, platform, due));
        ColumnUpkeepService upkeep = new ColumnUpkeepService(database, target.gradebook, target.assignment);
        // A column that is replaced takes this grade's row with it, and the new column has its own.
        if (!upkeep.bringUpToDate(target.column) || !target.isStudent) {
            return ScoreOutcome.of(ScoreState.DONE, null);
        }
        StudentProgress seen = progress.of(target.assignment, due.accountId(), StudentProgress.Reader.STUDENT);
        Optional<Score> score = Score.of(target.assignment, seen);
        Instant nextLook = seen.showsScore() ? null : seen.nextChangeByClock().orElse(null);
        // Canvas's modules wait for a submission, even while its grade is withheld.
        Optional<Instant> submittedAt = seen.firstAnswerAt()
                .filter(any -> LmsColumn.isInCanvas(target.column.url())
                        && !target.sent.submitted()
                        && target.subject.isPresent());
        if (!target.sent.isConfirmedAs(score) || submittedAt.isPresent()) {
            if (target.subject.isEmpty()) {
                return new ScoreOutcome(
                        ScoreState.UNKNOWN_STUDENT,
                        null,
                        0,
                        "This student has not come from the LMS. They may be on the roster twice.");
            }
            if (target.column.url().isEmpty()) {
                return upkeep.findOrCreate(target.column)
                        ? ScoreOutcome.of(ScoreState.DONE, null)
                        : ScoreOutcome.tryAgain(
                                "The LMS has no column for this assignment. Open the assignment from the LMS, or send again to create one.",
                                due.tries(),
                                clock.instant());
            }
            GradeDelivery delivery = new GradeDelivery(
                    target.gradebook.column(target.column.url()),
                    target.subject.get(),
                    target.sent,
                    clock,
                    sent -> underLease(platform, db -> ScoreStore.setSent(db, due, sent)));
            if (!delivery.deliver(score, submittedAt)) {
                return new ScoreOutcome(
                        ScoreState.SET_IN_LMS,
                        nextLook,
                        0,
                        "The LMS has a grade that the judge did not send, which stays. To have the judge's, delete it there and send again.");
            }
        }
        return ScoreOutcome.of(seen.showsScore() ? ScoreState.DONE : ScoreState.WITHHELD, nextLook);
    }

    private Target target(Handle db, long platform, ScoreStore.Due due) {
        Supplier<Refusal> gone = () -> Refusal.notFound("such column any more");
        Assignment assignment =
                AssignmentStore.find(db, due.course(), due.assignment()).orElseThrow(gone);
        ColumnStore.Column column = ColumnStore.of(db, assignment).stream()
                .filter(each -> each.id() == due.columnId())
                .findFirst()
                .orElseThrow(gone);
        LmsGradebook gradebook = new LmsGradebook(
                client,
                PlatformStore.get(db, platform),
                CourseLinkStore.find(db, due.course()).orElseThrow(gone));
        boolean isStudent = MemberStore.find(
                        db, due.course(), AccountStore.get(db, due.accountId()).login())
                .filter(Member::isPresentStudent)
                .isPresent();
        return new Target(
                assignment,
                column,
                gradebook,
                LmsIdentityStore.findSubject(db, platform, due.accountId()),
                ScoreStore.sent(db, due).orElseThrow(gone),
                isStudent);
    }

    private void finish(long platform, ScoreStore.Due due, ScoreOutcome outcome) {
        underLease(platform, db -> ScoreStore.finish(db, due, outcome));
    }

    /** Stops a server that has stalled for so long that another has taken over. */
    private void underLease(long platform, Consumer<Handle> change) {
        database.update(scope(platform), db -> {
            if (!ScoreStore.renewLease(db, platform, sender, clock.instant().plus(LEASE))) {
                throw new BusyException();
            }
            change.accept(db);
        });
    }

    private static LockScope scope(long platform) {
        return LockScope.EVERYTHING.part("grades to platform " + platform);
    }
}
