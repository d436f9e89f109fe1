package stones.web.report.contest;

import static java.util.Objects.requireNonNull;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.Handle;
import stones.web.account.AccountStore;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.progress.AttemptStore;
import stones.web.assignment.progress.TermsStore;
import stones.web.common.Refusal;
import stones.web.common.limits.WorkPermit;
import stones.web.course.CourseAccess;
import stones.web.course.CourseStore;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.grading.ContestEntry;
import stones.web.grading.Scoreboard;
import stones.web.grading.StudentTerms;
import stones.web.grading.Window;

/** Reads an assignment's scoreboard, as far as its viewer may see it. */
public final class ScoreboardService {
    /** Everyone in a larger contest asks for the board every few seconds, so they share one reading of it for a moment. */
    private static final int MAX_STUDENTS_READ_EACH_TIME = 50;

    private static final Duration SHARED_FOR = Duration.ofMillis(700);

    public record Standings(Scoreboard.Scoring scoring, boolean frozen, Scoreboard board) {}

    private record Reading(Contest contest, long nanoTime) {
        boolean isStale() {
            return System.nanoTime() - nanoTime > SHARED_FOR.toNanos()
                    || contest.students() <= MAX_STUDENTS_READ_EACH_TIME;
        }
    }

    private final Database database;

    private final Clock clock;

    /** The key holds the settings, so a changed freeze takes effect at once. */
    private final Map<Assignment, Reading> readings = new ConcurrentHashMap<>();

    public ScoreboardService(Database database, Clock clock) {
        this.database = database;

        this.clock = clock;
    }

    /** Staff see every result, unless they ask for the students' board, as they would for a projector. */
    Standings standings(AssignmentContext viewer, boolean asStudent, WorkPermit permit) {
        Assignment assignment = viewer.assignment();
        if (!assignment.settings().scoreboard()) {
            throw Refusal.notFound("scoreboard for this assignment");
        }
        Contest contest = read(assignment, permit);
        Instant freeze = assignment.settings().freezeAt();
        boolean frozen = freeze != null
                && clock.instant().isAfter(freeze)
                && (asStudent || !viewer.access().isStaff())
                && !contest.isReleased();
        return new Standings(contest.scoring(), frozen, frozen ? contest.frozenFor(viewer.callerId()) : contest.live());
    }

    /** Empty for staff, who have no row. */
    Optional<Member> ownPlace(CourseAccess access) {
        return access.isStudent()
                ? database.read(db ->
                        MemberStore.find(db, access.course(), access.caller().login()))
                : Optional.empty();
    }

    /** A guest has chosen their name already, and an alias would undo a renaming by staff. */
    void setAlias(CourseAccess access, String alias) {
        database.update(AccountStore.ACCOUNTS_AND_MEMBERS, db -> {
            if (MemberStore.get(
                            db,
                            CourseStore.requireAccess(db, access),
                            access.caller().login())
                    .guest()) {
                throw Refusal.conflict(
                        "You appear under the name with which you joined. Ask the course's staff to change it.");
            }
            MemberStore.setAlias(db, access.course(), access.caller().id(), alias);
        });
    }

    private Contest read(Assignment assignment, WorkPermit permit) {
        readings.values().removeIf(Reading::isStale);
        Reading shared = readings.get(assignment);
        if (shared != null) {
            return shared.contest;
        }
        // Waiting for room inside the map would hold up every other viewer.
        database.reserve(permit, MemberStore.sizeOf(assignment.course()));
        return requireNonNull(readings.compute(
                        assignment,
                        (key, old) -> old != null && !old.isStale()
                                ? old
                                : new Reading(database.read(db -> load(db, assignment)), System.nanoTime())))
                .contest;
    }

    private Contest load(Handle db, Assignment assignment) {
        Scoreboard.Scoring scoring = assignment.takesPrograms()
                ? Scoreboard.Scoring.BY_GROUPS
                : Scoreboard.Scoring.of(assignment.settings().expect(), assignment.personalGrids() == null);
        Map<Long, StudentTerms> terms = TermsStore.byStudent(db, assignment);
        Map<Long, Contest.Entries> entries = new HashMap<>();
        for (Member student : MemberStore.present(db, assignment.course(), Role.STUDENT)) {
            Window window = assignment.rules().window(terms.getOrDefault(student.id(), StudentTerms.NONE));
            entries.put(
                    student.id(),
                    new Contest.Entries(student, new ContestEntry(scoring, window), new ContestEntry(scoring, window)));
        }
        Instant freeze = assignment.settings().freezeAt();
        AttemptStore.forEachSized(db, assignment, sent -> {
            Contest.Entries own = requireNonNull(entries.get(sent.student()));
            own.live().add(sent);
            if (freeze != null && !sent.attempt().receivedAt().isAfter(freeze)) {
                own.frozen().add(sent);
            }
        });
        return new Contest(scoring, entries, TermsStore.release(db, assignment, clock.instant()));
    }
}
