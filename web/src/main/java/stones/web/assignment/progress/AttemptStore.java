package stones.web.assignment.progress;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import stones.grader.Outcome;
import stones.web.assignment.Assignment;
import stones.web.course.Course;
import stones.web.grading.Attempt;
import stones.web.grading.SizedAttempt;
import stones.web.grading.Tally;

/** The SQL that reads submissions as grading needs them, without their answers. */
public final class AttemptStore {
    private static final String COLUMNS =
            "select s.id, r.case_id, r.id, r.number, s.received_at, s.verdict, r.earns_credit, r.uses_attempts, s.account_id ";

    private static final String OF_STUDENT =
            "from submission s cross join revision r where r.id = s.revision_id and s.account_id = ? and s.assignment_id = ?";

    private static final String TO_REVISION =
            "from submission s where s.account_id = :student and s.assignment_id = :assignment and s.revision_id = r.id";

    private AttemptStore() {}

    public static List<Attempt> ofStudent(Handle db, Assignment assignment, long student) {
        if (assignment.takesPrograms()) {
            return ProgramAttemptStore.ofStudent(db, assignment, student);
        }
        List<Attempt> attempts = new ArrayList<>();
        forEachOfStudent(db, assignment, student, Integer.MAX_VALUE, attempts::add);
        attempts.sort(Comparator.comparingLong(Attempt::id));
        return attempts;
    }

    /** Hands them over in any order. Returns false, and stops, if there are more than the most. */
    static boolean forEachOfStudent(
            Handle db, Assignment assignment, long student, int most, Consumer<Attempt> action) {
        return db.select(COLUMNS + OF_STUDENT, student, assignment.id())
                .setFetchSize(5000)
                .scanResultSet((rows, context) -> {
                    ResultSet row = rows.get();
                    int count = 0;
                    while (row.next() && ++count <= most) {
                        action.accept(attempt(row, context));
                    }
                    return count <= most;
                });
    }

    /** Newest first, on one case or on all. The sum keeps the database on the student's index. */
    static List<Attempt> newest(
            Handle db, Assignment assignment, long student, Optional<Long> caseId, int offset, int limit) {
        String sql = COLUMNS + OF_STUDENT + " and (? or r.case_id = ?) order by s.id + 0 desc limit ? offset ?";
        return db.select(sql, student, assignment.id(), caseId.isEmpty(), caseId.orElse(0L), limit, offset)
                .map(AttemptStore::attempt)
                .list();
    }

    /** Oldest first. */
    static List<Attempt> after(Handle db, Assignment assignment, long student, long afterId, int limit) {
        String sql = COLUMNS + OF_STUDENT + " and s.id + 0 > ? order by s.id + 0 limit ?";
        return db.select(sql, student, assignment.id(), afterId, limit)
                .map(AttemptStore::attempt)
                .list();
    }

    /** How many submissions the course has, or the most if it has more. */
    static long countUpTo(Handle db, Course course, int most) {
        String sql =
                "select count(*) from (select 1 from assignment a cross join submission s where a.course_id = ? and s.assignment_id = a.id limit ?) found";
        return db.select(sql, course.id(), most).mapTo(Long.class).one();
    }

    public static List<Tally> onCase(Handle db, Assignment assignment, long student, long caseId) {
        String sql = "select r.id as revision_id, r.uses_attempts, (select count(*) " + TO_REVISION
                + ") as answers, exists (select 1 " + TO_REVISION
                + " and s.verdict = 'ACCEPTED') as solved from revision r where r.case_id = :case and r.owner_id = :owner";
        return db.createQuery(sql)
                .bind("student", student)
                .bind("assignment", assignment.id())
                .bind("case", caseId)
                .bind("owner", assignment.gridOwnerFor(student))
                .mapTo(Tally.class)
                .list();
    }

    /**
     * Hands over each member's attempts in turn and in any order, so that a large class is never in memory at once. A
     * student's come as one text, since fetching a value from the driver takes longer than grading an answer. A cross join
     * tells SQLite which table to start from, and the sum keeps it from searching by id.
     */
    static void forEachSender(Handle db, Assignment assignment, long lastId, BiConsumer<Long, List<Attempt>> action) {
        if (assignment.takesPrograms()) {
            ProgramAttemptStore.forEachSender(db, assignment, lastId, action);
            return;
        }
        String sql = """
                select m.account_id, string_agg(concat(s.id, ' ', s.revision_id, s.verdict, s.received_at), ' ')
                from member m cross join submission s
                where m.course_id = ? and s.account_id = m.account_id and s.assignment_id = ? and s.id + 0 <= ?
                group by m.account_id""";
        Map<Long, RevisionRow> revisions = new HashMap<>();
        db.select(sql, assignment.course().id(), assignment.id(), lastId)
                .setFetchSize(50)
                .scanResultSet((rows, context) -> {
                    for (ResultSet row = rows.get(); row.next(); ) {
                        List<Attempt> attempts = new ArrayList<>();
                        for (Values values = new Values(row.getBytes(2)); values.hasNext(); ) {
                            long id = values.number();
                            long revisionId = values.number();
                            RevisionRow revision = revisions.get(revisionId);
                            if (revision == null) {
                                // Own grids are loaded for one student at a time, and shared ones once.
                                revisions.clear();
                                revisions.putAll(ofSameOwner(db, assignment, revisionId));
                                revision = requireNonNull(revisions.get(revisionId));
                            }
                            Outcome verdict = values.verdict();
                            attempts.add(new Attempt(
                                    id,
                                    revision.caseId,
                                    revisionId,
                                    revision.number,
                                    Instant.ofEpochMilli(values.number()),
                                    verdict,
                                    revision.earnsCredit,
                                    revision.usesAttempts));
                        }
                        action.accept(row.getLong(1), attempts);
                    }
                    return true;
                });
    }

    private record RevisionRow(long caseId, int number, boolean earnsCredit, boolean usesAttempts) {}

    /** The assignment's revisions that have the same owner as this one, by their ids. */
    private static Map<Long, RevisionRow> ofSameOwner(Handle db, Assignment assignment, long revisionId) {
        String sql = """
                select r.id, r.case_id, r.number, r.earns_credit, r.uses_attempts from assignment_case c cross join revision r
                where c.assignment_id = ? and r.case_id = c.id and r.owner_id = (select owner_id from revision where id = ?)""";
        return db.select(sql, assignment.id(), revisionId)
                .map((row, context) -> Map.entry(
                        row.getLong(1),
                        new RevisionRow(row.getLong(2), row.getInt(3), row.getBoolean(4), row.getBoolean(5))))
                .collectToMap(Map.Entry::getKey, Map.Entry::getValue);
    }

    /** Reads numbers and verdicts without making a text of each. Only two numbers have a space between them. */
    private static final class Values {
        private static final Outcome[] VERDICTS = Outcome.values();

        private static final byte[][] NAMES =
                Stream.of(VERDICTS).map(each -> each.name().getBytes(UTF_8)).toArray(byte[][]::new);

        private final byte[] text;
        private int at;

        Values(byte[] text) {
            this.text = text;
        }

        boolean hasNext() {
            return at < text.length;
        }

        /** No id and no time of a submission is negative. */
        long number() {
            long value = 0;
            int next = text[at] == ' ' ? at + 1 : at;
            for (; next < text.length && isDigit(text[next]); next++) {
                value = 10 * value + text[next] - '0';
            }
            at = next;
            return value;
        }

        /** A number always follows it. */
        Outcome verdict() {
            for (int i = 0; i < NAMES.length; i++) {
                int end = at + NAMES[i].length;
                if (text[at] == NAMES[i][0]
                        && end < text.length
                        && isDigit(text[end])
                        && Arrays.equals(text, at, end, NAMES[i], 0, NAMES[i].length)) {
                    at = end;
                    return VERDICTS[i];
                }
            }
            throw new IllegalStateException("a submission has an unknown verdict");
        }

        private static boolean isDigit(byte character) {
            return character >= '0' && character <= '9';
        }
    }

    /**
     * Ids are drawn before their commit, so a lower one can appear after a higher one. Read inside a write to an
     * assignment, this is an id up to which all of that assignment's submissions are there.
     */
    public static long lastId(Handle db) {
        return db.select("select max(id) from submission").mapTo(long.class).one();
    }

    public static long count(Handle db, Assignment assignment) {
        String sql = "select count(*) from submission where assignment_id = ?";
        return db.select(sql, assignment.id()).mapTo(Long.class).one();
    }

    /** Hands over the present students' attempts on the cases that count, in the order in which they were stored. */
    public static void forEachSized(Handle db, Assignment assignment, Consumer<SizedAttempt> action) {
        if (assignment.takesPrograms()) {
            ProgramAttemptStore.forEach(db, assignment, action);
            return;
        }
        String from = """
                , case when s.verdict = 'ACCEPTED' then r.optimum else s.wrong_count end
                from submission s cross join revision r cross join assignment_case c cross join member m
                where s.assignment_id = ? and r.id = s.revision_id and c.id = r.case_id and not c.voided
                    and m.course_id = ? and m.account_id = s.account_id and m.role = 'STUDENT' and not m.dropped
                order by s.id""";
        db.select(COLUMNS + from, assignment.id(), assignment.course().id())
                .setFetchSize(5000)
                .map((row, context) -> {
                    long size = row.getLong(10);
                    boolean hasSize = !row.wasNull();
                    return new SizedAttempt(row.getLong(9), attempt(row, context), hasSize ? size : null);
                })
                .forEach(action);
    }

    private static Attempt attempt(ResultSet row, StatementContext context) throws SQLException {
        Instant at = Instant.ofEpochMilli(row.getLong(5));
        Outcome verdict = Outcome.valueOf(row.getString(6));
        boolean earns = row.getBoolean(7);
        boolean uses = row.getBoolean(8);
        return new Attempt(row.getLong(1), row.getLong(2), row.getLong(3), row.getInt(4), at, verdict, earns, uses);
    }
}
