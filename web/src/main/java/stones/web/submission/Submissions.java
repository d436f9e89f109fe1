package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Instant;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Outcome;
import stones.grader.Verdict;
import stones.grader.answer.Expect;
import stones.web.assignment.Assignment;
import stones.web.assignment.FeedbackLevel;
import stones.web.assignment.Revision;
import stones.web.assignment.Slot;
import stones.web.board.Judge;
import stones.web.course.Seat;
import stones.web.http.Caller;
import stones.web.http.Refusal;
import stones.web.http.Secrets;
import stones.web.store.Database;
import stones.web.store.Sql;

/** Takes submissions. One is on disk before it is acknowledged, and is never changed. */
public record Submissions(Database database, Desks desks) {
    /** An answer that has been graded, and not yet stored. */
    record Graded(Slot slot, Revision revision, Expect expect, RawAnswer answer, Verdict verdict) {
        Feedback bare() {
            return verdict.tell(FeedbackPolicy.VERDICT_ONLY);
        }
    }

    /** A submission in full, at the desk through which it may be seen. */
    record Stored(
            Desk desk,
            String login,
            Desk.Entry entry,
            Slot slot,
            Revision revision,
            Expect expect,
            RawAnswer answer,
            Optional<Feedback> feedback) {
        Receipt receipt() {
            return new Receipt(entry.id(), entry.receivedAt(), feedback.orElse(null));
        }
    }

    public record Listed(@JsonUnwrapped Desk.Entry entry, String login) {}

    /** The revision is 0 and the key empty where the student gives none. The same key gives the same submission. */
    public Receipt submit(Desks.Place place, String caseName, int revision, String key, byte[] answer) {
        place.seat().requireStudent();

        Assignment assignment = place.assignment();
        Slot slot = desks.slot(assignment, caseName);
        Revision grid = desks.grid(place, slot);
        Graded graded =
                grade(assignment, slot, grid, answer, assignment.policy().feedback() == FeedbackLevel.FULL);
        Long keyHash = key.isEmpty() ? null : HexFormat.fromHexDigitsToLong(Secrets.hash(key), 0, 16);
        return receipt(
                place,
                graded,
                database.append(sql -> store(sql, place, graded, revision == 0 ? grid.number() : revision, keyHash)));
    }

    /** That of a new submission needs no more work, so nothing can fail once an attempt is spent. */
    Receipt receipt(Desks.Place place, Graded graded, Taken taken) {
        if (taken.gate == null) {
            return get(place, taken.id).receipt();
        }
        return new Receipt(
                taken.id,
                place.receivedAt(),
                taken.gate.policy().map(graded.verdict::tell).orElse(null));
    }

    /** The gate is as it stands after the submission, and null if it repeats an earlier one. */
    record Taken(long id, @Nullable Gate gate) {}

    Graded grade(Assignment assignment, Slot slot, Revision grid, byte[] answer, boolean insight) {
        Expect expect = assignment.policy().expect();
        return new Graded(
                slot,
                grid,
                expect,
                new RawAnswer(answer),
                Judge.judge(
                        grid.of(slot),
                        expect,
                        insight ? FeedbackPolicy.EVERYTHING : FeedbackPolicy.VERDICT_ONLY,
                        answer));
    }

    /** Looks at the window, the attempts and the grid inside the transaction, where nothing can change them. */
    static Taken store(Sql sql, Desks.Place place, Graded graded, int answered, @Nullable Long keyHash) {
        Instant receivedAt = place.receivedAt();
        long student = place.seat().caller().id();
        Intake intake = Intake.of(sql, place.assignment(), student, graded.slot, keyHash, receivedAt);
        if (intake.earlier() != 0) {
            return new Taken(intake.earlier(), null);
        }
        intake.gate().requireTaken(answered, intake.revision());
        intake.gate().requireTaken(graded.revision.number(), intake.revision());
        Feedback bare = graded.bare();
        if (bare.verdict() == Outcome.UNREADABLE) {
            throw Refusal.invalid(bare.message() + " No attempt was used.").with(bare);
        }
        long id = sql.number(
                """
                insert into submission (assignment_id, account_id, revision_id, received_at, verdict, wrong_count, expect, key_hash, answer)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?) returning id""",
                place.assignment().id(),
                student,
                graded.revision.id(),
                receivedAt,
                bare.verdict(),
                bare.count(),
                graded.expect,
                keyHash,
                graded.answer.bytes);
        return new Taken(id, intake.gate().after(bare.verdict()));
    }

    /** A student's own, or for staff anyone's. Its verdict is told afresh, under today's policy. */
    Stored get(Desks.Place place, long id) {
        record Row(String login, Expect expect) {}
        Seat seat = place.seat();
        Attempt attempt = database.read(sql -> Attempt.find(sql, place.assignment(), id))
                .filter(found ->
                        seat.isStaff() || found.accountId() == seat.caller().id())
                .orElseThrow(() -> Refusal.notFound("submission " + id + " of yours here"));
        Row row = database.read(sql -> sql.find(
                        Row.class,
                        "select a.login, s.expect from submission s join account a on a.id = s.account_id where s.id = ?",
                        id))
                .orElseThrow();
        Revision revision = database.read(sql -> Revision.get(sql, attempt.revisionId()));
        RawAnswer answer = database.read(sql -> RawAnswer.of(sql, id));
        Desk desk = desks.open(place.assignment(), attempt.accountId(), seat.isStaff());
        Slot slot = desk.slot(attempt.caseId());
        return new Stored(
                desk,
                row.login,
                desk.entry(attempt),
                slot,
                revision,
                row.expect,
                answer,
                desk.gate(slot, revision.id())
                        .policy()
                        .map(policy -> Judge.grade(revision.of(slot), row.expect, policy, answer.bytes)));
    }

    /** Oldest first, after the given id. */
    List<Listed> list(Desks.Place place, long after, int limit) {
        Caller caller = place.seat().caller();
        if (!place.seat().isStaff()) {
            return desks.own(place).history().stream()
                    .filter(entry -> entry.id() > after)
                    .limit(limit)
                    .map(entry -> new Listed(entry, caller.login()))
                    .toList();
        }
        record Row(Desk.Entry entry, String login) {}
        return database.read(sql -> sql.list(Row.class, """
                select s.id, c.name as case_name, r.number as revision, s.received_at, s.verdict, a.login
                from submission s join revision r on r.id = s.revision_id join assignment_case c on c.id = r.case_id join account a on a.id = s.account_id
                where s.assignment_id = ? and s.id > ? order by s.id limit ?""", place.assignment().id(), after, limit)).stream()
                .map(row -> new Listed(row.entry, row.login))
                .toList();
    }
}
