package stones.web.roster.people;

import static java.util.stream.Collectors.joining;

import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.time.Instant;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.course.AuditStore;
import stones.web.roster.RosterService;

/**
 * The SQL for all that is stored about one person. Each column is named, so a new secret is never exported by accident.
 * {@code ForeignKeysTest} fails until a new key or column is either here, or in its list of what is left out.
 */
final class PersonExportStore {
    /**
     * One kind of row.
     *
     * @param rows a table called t, and the condition by which a row is about :person
     * @param key the columns that tell the rows apart
     * @param files the columns that may be large, which are read one value at a time
     */
    record Part(String name, String rows, List<String> key, String columns, List<String> files) {
        private Part(String name, String rows, String key, String columns, String... files) {
            this(name, rows, List.of(key.split(", ", -1)), columns, List.of(files));
        }
    }

    static final String LENGTH = "_length";

    private static final String COURSE = "(select slug from course where id = t.course_id) as course, ";
    private static final String ASSIGNMENT = """
            (select c.slug || '/' || a.slug from assignment a join course c on c.id = a.course_id where a.id = t.assignment_id) as assignment,
            """;
    private static final String ENTRY = COURSE + ASSIGNMENT + "made_at, ";
    private static final String ENTRY_ABOUT = ENTRY + """
            (select login from account where id = t.actor_id) as actor, tells_grade, private_reason,
            replace(summary, '%s', (select login from account where id = :person)) as summary""".formatted(AuditStore.LOGIN);

    /** A part is named after its table, and after its key to the account where that is not account_id. */
    static final List<Part> PARTS = List.of(
            new Part("account", "account t where id = :person", "id", "login, name, admin, disabled, created_at"),
            own("credential", "id", COURSE + "kind, label, scope, fresh, platform_id, created_at, expires_at"),
            new Part("credential-issuer", "credential t where issuer_id = :person", "id", COURSE + "kind, created_at"),
            own("mail", "id", COURSE + "kind, address, created_at, due_at, tries, problem"),
            own("ticket", "kind, expires_at", "account_id"),
            own("oidc_identity", "issuer, subject", "account_id"),
            own(
                    "lti_identity",
                    "platform_id",
                    "subject, (select name from lti_platform where id = t.platform_id) as platform"),
            new Part(
                    "lti_instructor",
                    "lti_instructor t where (platform_id, subject) in (select platform_id, subject from lti_identity where account_id = :person)",
                    "platform_id, context_id",
                    "subject"),
            own("member", "course_id", COURSE + """
                    role, name, email, student_number, canvas_id, canvas_login, sections, alias, time_factor, lms_role,
                    was_instructor, guest, admitted, dropped, left_lms, turned_away"""),
            own("extension", "assignment_id", ASSIGNMENT + "due_at, closes_at, extra_attempts, extra_minutes"),
            own("grade_override", "assignment_id", ASSIGNMENT + "points, reason"),
            own("quiz_start", "assignment_id", ASSIGNMENT + "started_at"),
            own("submission", "id", ASSIGNMENT + """
                    (select c.name from revision r join assignment_case c on c.id = r.case_id where r.id = t.revision_id) as case_name,
                    revision_id, received_at, verdict, wrong_count, expect, file_name, charset""", "answer"),
            // Naming the cases lets the database use its index.
            new Part(
                    "revision",
                    "revision t where case_id in (select id from assignment_case) and owner_id = :person",
                    "id",
                    ASSIGNMENT.replace(
                                    "t.assignment_id",
                                    "(select assignment_id from assignment_case where id = t.case_id)")
                            + "(select name from assignment_case where id = t.case_id) as case_name, number, earns_credit, uses_attempts",
                    "grid"),
            own("source_file", "id", ASSIGNMENT + "version, after_submission, received_at, name, charset", "content"),
            own(
                    "judging",
                    "id",
                    ASSIGNMENT
                            + "submission_id, round_id, received_at, language, state, verdicts, approach, trial_name",
                    "result",
                    "trial_text"),
            own("message", "id", ASSIGNMENT + "submission_id, from_staff, closes, unread, made_at, text"),
            own("lti_score", "column_id", """
                    (select a.slug from lti_column k join assignment a on a.id = k.assignment_id where k.id = t.column_id) as assignment,
                    state, sent, confirmed, submitted, problem"""),
            own("suite", "id", COURSE + "name, size, practice, created_at"),
            new Part(
                    "suite_case",
                    "suite_case t where suite_id in (select id from suite where account_id = :person)",
                    "suite_id, place",
                    "name, label, optimum",
                    "grid"),
            own("preview", "id", "done, total, failure, updated_at, asked_at", "report"),
            // A roster is about other people.
            new Part(
                    "held_file",
                    """
                    (select id, account_id, course_id, purpose, created_at, name, charset,
                        case when purpose <> '%s' then content end as content from held_file) t
                    where account_id = :person""".formatted(RosterService.UPLOAD),
                    "id",
                    COURSE + "purpose, created_at, name, charset",
                    "content"),
            new Part("audit-student", "audit t where student_id = :person", "id", ENTRY_ABOUT),
            new Part("audit-named", "audit t where named_id = :person", "id", ENTRY_ABOUT),
            // Of what they did to someone else, only the time and the place are theirs.
            new Part(
                    "audit-actor",
                    "audit t where actor_id = :person",
                    "id",
                    ENTRY
                            + "case when student_id is null and named_id is null then replace(summary, '%s', '(deleted)') end as summary"
                                    .formatted(AuditStore.LOGIN)));

    private PersonExportStore() {}

    private static Part own(String table, String key, String columns, String... files) {
        return new Part(table, table + " t where account_id = :person", key, columns, files);
    }

    /** In place of a file, a row has its length. */
    static List<Map<String, Object>> rows(Handle db, Part part, long person, int offset, int most) {
        String key = String.join(", ", part.key);
        String lengths = part.files.stream()
                .map(file -> ", length(" + file + ") as " + file + LENGTH)
                .collect(joining());
        String sql = "select %s, %s%s from %s order by %s limit :most offset :offset"
                .formatted(key, part.columns, lengths, part.rows, key);
        return db.createQuery(sql)
                .bindMap(Map.of("person", person, "offset", offset, "most", most))
                .map((row, context) -> fields(row))
                .list();
    }

    /** Empty if the row has gone meanwhile. */
    static Optional<byte[]> file(Handle db, Part part, long person, Map<String, Object> row, String file) {
        String thisRow = part.key.stream()
                .map(column -> " and " + column + " = :" + column)
                .collect(joining());
        return db.createQuery("select " + file + " from " + part.rows + thisRow)
                .bind("person", person)
                .bindMap(row)
                .map((found, context) -> found.getBytes(1))
                .findOne();
    }

    /** The same on both databases: flags as true or false, times in ISO 8601, and no nulls. */
    private static Map<String, Object> fields(ResultSet row) throws SQLException {
        ResultSetMetaData columns = row.getMetaData();
        Map<String, Object> fields = new LinkedHashMap<>();
        for (int i = 1; i <= columns.getColumnCount(); i++) {
            String name = columns.getColumnLabel(i);
            Object value = row.getObject(i);
            if (value == null) {
                continue;
            }
            if (columns.getColumnTypeName(i).toLowerCase(Locale.ROOT).startsWith("bool")) {
                value = row.getBoolean(i);
            } else if (name.endsWith("_at")) {
                value = Instant.ofEpochMilli(row.getLong(i)).toString();
            }
            fields.put(name, value);
        }
        return fields;
    }
}
