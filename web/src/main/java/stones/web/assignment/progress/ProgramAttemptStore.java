package stones.web.assignment.progress;

import static java.util.stream.Collectors.joining;
import static java.util.stream.Collectors.toMap;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.jdbi.v3.core.Handle;
import stones.grader.program.GroupVerdict;
import stones.web.assignment.Assignment;
import stones.web.grading.Attempt;
import stones.web.grading.JudgingState;
import stones.web.grading.ProgramResult;
import stones.web.grading.SizedAttempt;

/** The SQL that reads programs as grading needs them, with their judgings in the round that counts. */
public final class ProgramAttemptStore {
    /** The sum keeps the database from reading the whole round for one student. */
    private static final String SELECT = """
            select s.id, r.case_id, r.id, s.received_at, j.state, j.verdicts, s.account_id
            from judging j cross join submission s cross join revision r where j.round_id + 0 = ? and j.assignment_id = ? and s.id = j.submission_id and r.id = s.revision_id
            """;

    private ProgramAttemptStore() {}

    /** Oldest first. */
    public static List<Attempt> ofStudent(Handle db, Assignment assignment, long student) {
        String sql = SELECT + "and j.account_id = ? order by s.id";
        return db.select(sql, assignment.round().id(), assignment.id(), student)
                .map((row, context) -> attempt(row, assignment))
                .list();
    }

    /** Hands over each sender's programs in turn. */
    static void forEachSender(Handle db, Assignment assignment, long lastId, BiConsumer<Long, List<Attempt>> action) {
        db.select(
                        SELECT + "and s.id + 0 <= ? order by s.account_id",
                        assignment.round().id(),
                        assignment.id(),
                        lastId)
                .setFetchSize(5000)
                .scanResultSet((rows, context) -> {
                    ResultSet row = rows.get();
                    for (boolean more = row.next(); more; ) {
                        long student = row.getLong(7);
                        List<Attempt> attempts = new ArrayList<>();
                        for (; more && row.getLong(7) == student; more = row.next()) {
                            attempts.add(attempt(row, assignment));
                        }
                        action.accept(student, attempts);
                    }
                    return true;
                });
    }

    /** Hands over the present students' programs, in the order in which they were stored. */
    static void forEach(Handle db, Assignment assignment, Consumer<SizedAttempt> action) {
        String sql = SELECT + """
                and exists (select 1 from member m where m.course_id = ? and m.account_id = s.account_id and m.role = 'STUDENT' and not m.dropped)
                order by s.id""";
        db.select(
                        sql,
                        assignment.round().id(),
                        assignment.id(),
                        assignment.course().id())
                .setFetchSize(5000)
                .map((row, context) -> new SizedAttempt(row.getLong(7), attempt(row, assignment), null))
                .forEach(action);
    }

    /** As the verdicts are stored, such as "small=ACCEPTED medium=TIME_LIMIT". */
    public static String text(Map<String, GroupVerdict> verdicts) {
        return verdicts.entrySet().stream().map(Object::toString).collect(joining(" "));
    }

    private static Attempt attempt(ResultSet row, Assignment assignment) throws SQLException {
        Map<String, GroupVerdict> verdicts = Stream.of(StringUtils.split(row.getString(6)))
                .map(entry -> entry.split("=", 2))
                .collect(toMap(entry -> entry[0], entry -> GroupVerdict.valueOf(entry[1])));
        return ProgramResult.of(
                        JudgingState.valueOf(row.getString(5)),
                        verdicts,
                        assignment.round().rules())
                .asAttempt(row.getLong(1), row.getLong(2), row.getLong(3), Instant.ofEpochMilli(row.getLong(4)));
    }
}
