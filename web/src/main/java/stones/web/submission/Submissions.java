package stones.web.submission;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.time.Clock;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jdbi.v3.core.mapper.Nested;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.grader.Outcome;
import stones.grader.Verdict;
import stones.grader.answer.Expect;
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
public record Submissions(Database database, Desks desks, Judge judge, Clock clock) {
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
        Instant receivedAt = now();
        Desk desk = database.read(
                sql -> new Desk(sql, place.assignment(), place.seat().caller().id(), false, receivedAt));
        Slot slot = desk.slot(caseName);
        Optional<Long> earlier = database.read(sql -> earlier(sql, desk, slot, key));
        if (earlier.isPresent()) {
            return get(place, earlier.get()).receipt();
        }
        Revision grid = desks.grid(desk, slot);
        requireTaken(desk, slot, revision == 0 ? grid.number() : revision, grid.number());
        Graded graded =
                grade(desk, slot, grid, answer, desk.assignment().policy().feedback() == FeedbackLevel.FULL);
        if (graded.bare().verdict() == Outcome.UNREADABLE) {
            throw Refusal.invalid(graded.bare().message() + " No attempt was used.")
                    .with(graded.bare());
        }
        record Taken(long id, boolean fresh) {}
        Taken taken = database.write(sql -> earlier(sql, desk, slot, key)
                .map(id -> new Taken(id, false))
                .orElseGet(() -> new Taken(store(sql, desk, graded, key, receivedAt), true)));
        if (!taken.fresh) {
            return get(place, taken.id).receipt();
        }
        return new Receipt(
                taken.id,
                receivedAt,
                desks.own(place)
                        .policy(slot, grid.id())
                        .map(graded.verdict::tell)
                        .orElse(null));
    }

    Instant now() {
        return clock.instant().truncatedTo(ChronoUnit.MILLIS);
    }

    Graded grade(Desk desk, Slot slot, Revision grid, byte[] answer, boolean insight) {
        Expect expect = desk.assignment().policy().expect();
        return new Graded(
                slot,
                grid,
                expect,
                new RawAnswer(answer),
                judge.judge(
                        grid.of(slot),
                        expect,
                        insight ? FeedbackPolicy.EVERYTHING : FeedbackPolicy.VERDICT_ONLY,
                        answer));
    }

    /** Looks at the window, the attempts and the grid again, inside the transaction, where nothing can change them. */
    long store(Sql sql, Desk seen, Graded graded, String key, Instant receivedAt) {
        Desk desk = new Desk(sql, seen.assignment().reload(sql), seen.student(), false, receivedAt);
        long current = sql.number(
                "select max(number) from revision where case_id = ? and owner_id = ?",
                graded.slot.id(),
                desk.assignment().ownerFor(desk.student()));
        requireTaken(desk, desk.slot(graded.slot.id()), graded.revision.number(), current);
        return sql.number(
                """
                insert into submission (assignment_id, account_id, revision_id, case_id, received_at, verdict, wrong_count, expect, idempotency_key, answer)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?, ?) returning id""",
                desk.assignment().id(),
                desk.student(),
                graded.revision.id(),
                graded.slot.id(),
                receivedAt,
                graded.bare().verdict(),
                graded.bare().count(),
                graded.expect,
                key.isEmpty() ? null : Secrets.hash(key),
                graded.answer.bytes);
    }

    static void requireTaken(Desk desk, Slot slot, long answered, long current) {
        desk.obstacle(slot).ifPresent(why -> {
            throw Refusal.conflict(why);
        });
        if (answered != current) {
            throw Refusal.conflict(
                    "This answers revision " + answered + " of the grid, but the case is now at revision " + current
                            + ". No attempt was used. Please answer the present grid.");
        }
    }

    private static Optional<Long> earlier(Sql sql, Desk desk, Slot slot, String key) {
        return key.isEmpty()
                ? Optional.empty()
                : sql.find(
                        Long.class,
                        "select id from submission where account_id = ? and case_id = ? and idempotency_key = ?",
                        desk.student(),
                        slot.id(),
                        Secrets.hash(key));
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
                desk.policy(slot, revision.id())
                        .map(policy -> judge.grade(revision.of(slot), row.expect, policy, answer.bytes)));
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
        record Row(@Nested Desk.Entry entry, String login) {}
        return database.read(sql -> sql.list(Row.class, """
                select s.id, c.name as case_name, r.number as revision, s.received_at, s.verdict, a.login
                from submission s join revision r on r.id = s.revision_id join assignment_case c on c.id = s.case_id join account a on a.id = s.account_id
                where s.assignment_id = ? and s.id > ? order by s.id limit ?""", place.assignment().id(), after, limit)).stream()
                .map(row -> new Listed(row.entry, row.login))
                .toList();
    }
}
