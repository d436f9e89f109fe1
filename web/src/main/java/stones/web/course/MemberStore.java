package stones.web.course;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.StatementContext;
import stones.testcases.Names;
import stones.testcases.Words;
import stones.web.account.AccountStore;
import stones.web.account.Logins;
import stones.web.common.Refusal;
import stones.web.db.BulkStatement;
import stones.web.db.LockScope;
import stones.web.grading.SectionNames;

/** The SQL for a course's members. */
public final class MemberStore {
    /** For lists of work that also have that of former students. Its parameter is the course's id. */
    public static final String NOT_A_TEST_STUDENT =
            " not in (select account_id from member where course_id = ? and role = 'TEST_STUDENT')";

    private static final String SELECT = """
            select a.id, a.login, m.name, m.role, m.dropped, m.left_lms, m.email, m.student_number, m.canvas_id, m.sections, m.canvas_login, m.time_factor, m.alias, m.guest, m.admitted,
                a.password_hash is not null or exists (select 1 from lti_identity l where l.account_id = a.id)
                    or exists (select 1 from oidc_identity o where o.account_id = a.id) as active
            from member m join account a on a.id = m.account_id where m.course_id = ?
            """;

    /** An account's place in some course. It has work if it has a submission or a grade set by hand there. */
    public record Membership(
            long courseId,
            Role role,
            boolean dropped,
            boolean hasWork,
            boolean trustAssistants,
            String email,
            boolean hasTaught) {}

    /** With those who were dropped, since pages and imports load them too. */
    private static final int MAX_MEMBERS = 30_000;

    private MemberStore() {}

    /** For a change to members that can move or end their windows, and so must not run beside a submission. */
    public static LockScope scopeOfWindows(Course course) {
        return AccountStore.ACCOUNTS_AND_MEMBERS.and(CourseStore.scope(course));
    }

    /** For {@code Database.read}. */
    public static ToLongFunction<Handle> sizeOf(Course course) {
        return db -> bytes(db, course);
    }

    /** About how many bytes of text the course's members come to. */
    public static long bytes(Handle db, Course course) {
        return 16 * count(db, course);
    }

    private static long count(Handle db, Course course) {
        String sql = "select count(*) from member where course_id = ?";
        return db.select(sql, course.id()).mapTo(Long.class).one();
    }

    /** A text that is the same for as long as all that an import reads of the members is. It is far quicker to get than they are. */
    public static String fingerprint(Handle db, Course course) {
        String line = String.join(
                " || '\t' || ",
                "a.id",
                "a.login",
                "m.role",
                "m.dropped",
                "m.left_lms",
                "m.admitted",
                "m.name",
                "m.email",
                "m.student_number",
                "m.canvas_id",
                "m.sections",
                "m.canvas_login");
        String sql = "select coalesce(string_agg(line, '\t'), '') from (select " + line
                + " as line from member m join account a on a.id = m.account_id where m.course_id = ? order by m.account_id) lines";
        return db.select(sql, course.id()).mapTo(String.class).one();
    }

    public static List<Member> all(Handle db, Course course) {
        String sql = SELECT + "order by a.login";
        return db.select(sql, course.id()).map(MemberStore::member).list();
    }

    /** Those who have this role and are not dropped. */
    public static List<Member> present(Handle db, Course course, Role role) {
        String sql = SELECT + "and m.role = ? and not m.dropped order by a.login";
        return db.select(sql, course.id(), role).map(MemberStore::member).list();
    }

    public static Optional<Member> find(Handle db, Course course, String login) {
        return db.select(SELECT + "and a.login = ?", course.id(), Logins.normalize(login))
                .map(MemberStore::member)
                .findOne();
    }

    /** Those of these logins who are in the course, or were dropped from it. The logins must be normalized. */
    public static List<Member> among(Handle db, Course course, Set<String> logins) {
        return logins.size() <= 200
                ? logins.stream()
                        .sorted()
                        .flatMap(login -> find(db, course, login).stream())
                        .toList()
                : all(db, course).stream()
                        .filter(member -> logins.contains(member.login()))
                        .toList();
    }

    public static Member get(Handle db, Course course, String login) {
        return find(db, course, login)
                .orElseThrow(() -> Refusal.notFound("person " + Words.quote(login) + " in this course"));
    }

    /** Also finds a student who is dropped. */
    public static Member getStudent(Handle db, Course course, String login) {
        return find(db, course, login)
                .filter(member -> member.role() == Role.STUDENT)
                .orElseThrow(() -> Refusal.notFound("student " + Words.quote(login) + " in this course"));
    }

    public static List<Membership> ofAccount(Handle db, long account) {
        String sql = """
                select m.course_id, m.role, m.dropped, exists (
                    select 1 from assignment a where a.course_id = m.course_id and (
                        exists (select 1 from submission s where s.account_id = m.account_id and s.assignment_id = a.id)
                        or exists (select 1 from grade_override o where o.account_id = m.account_id and o.assignment_id = a.id))) as has_work, c.trust_assistants,
                    m.email, m.role = 'INSTRUCTOR' or m.was_instructor as has_taught
                from member m join course c on c.id = m.course_id where m.account_id = ?""";
        return db.select(sql, account).mapTo(Membership.class).list();
    }

    /** Also brings back a member who was dropped. */
    public static void save(Handle db, Course course, long account, Role role, Person person) {
        boolean isNew = db.select("select 1 from member where course_id = ? and account_id = ?", course.id(), account)
                .mapTo(int.class)
                .findOne()
                .isEmpty();
        saveAll(db, course, role, Map.of(account, person), isNew ? 1 : 0);
    }

    /** The people are by their account's id, and the newcomers are how many of them were never in the course. */
    public static void saveAll(Handle db, Course course, Role role, Map<Long, Person> people, long newcomers) {
        AccountStore.ACCOUNTS_AND_MEMBERS.requireHeld(db);
        if (newcomers > 0 && count(db, course) + newcomers > MAX_MEMBERS) {
            throw Refusal.conflict("A course may have up to " + Words.count(MAX_MEMBERS, "member")
                    + ", counting those who were dropped. Nobody was added. Use a new course.");
        }
        String sql = """
                insert into member (course_id, role, dropped, account_id, name, email, student_number, canvas_id, sections, canvas_login)
                select ?, ?, false, v.* from (%s) v where true
                on conflict (course_id, account_id) do update set role = excluded.role, dropped = false, turned_away = false,
                    was_instructor = member.was_instructor or member.role = 'INSTRUCTOR',
                    name = excluded.name, email = excluded.email, student_number = excluded.student_number,
                    canvas_id = excluded.canvas_id, sections = excluded.sections, canvas_login = excluded.canvas_login""";
        BulkStatement.of(sql, course.id(), role.name()).update(db, people.entrySet(), each -> {
            Person person = each.getValue();
            return List.of(
                    each.getKey(),
                    person.name(),
                    person.email(),
                    person.studentNumber(),
                    person.canvasId(),
                    String.join("\n", person.sections()),
                    person.canvasLogin());
        });
    }

    /** How many present students each section has. */
    public static SortedMap<String, Integer> sectionSizes(Handle db, Course course) {
        record Group(List<String> sections, int size) {}
        String sql =
                "select sections, count(*) as size from member where course_id = ? and role = 'STUDENT' and not dropped group by sections order by min(account_id)";
        Map<String, String> spellings = new HashMap<>();
        SortedMap<String, Integer> sizes = new TreeMap<>(Names.NATURAL_ORDER.thenComparing(Comparator.naturalOrder()));
        for (Group group : db.select(sql, course.id())
                .map((row, context) -> new Group(row.getString(1).lines().toList(), row.getInt(2)))
                .list()) {
            for (String name : group.sections) {
                sizes.merge(spellings.computeIfAbsent(SectionNames.key(name), key -> name), group.size, Integer::sum);
            }
        }
        return sizes;
    }

    /** Returns the section as the course spells it. */
    public static String requireSection(Handle db, Course course, String section) {
        Set<String> sections = sectionSizes(db, course).keySet();
        String known = sections.isEmpty()
                ? "The roster has no sections."
                : "The sections are " + Words.line(String.join(", ", sections), 200) + ".";
        return sections.stream()
                .filter(each -> SectionNames.key(each).equals(SectionNames.key(section)))
                .findFirst()
                .orElseThrow(
                        () -> Refusal.invalid("No student is in a section " + Words.quote(section) + ". " + known));
    }

    public static void markGuest(Handle db, Course course, long account) {
        db.execute(
                "update member set guest = true, admitted = false where course_id = ? and account_id = ?",
                course.id(),
                account);
    }

    public static void admit(Handle db, Course course, long account) {
        admitAll(db, course, List.of(account));
    }

    public static void admitAll(Handle db, Course course, Collection<Long> accounts) {
        BulkStatement.of("update member set admitted = true where course_id = ? and account_id in (%s)", course.id())
                .update(db, accounts);
    }

    /** The present guests whom staff have not admitted. */
    public static List<String> loginsToAdmit(Handle db, Course course) {
        String sql =
                "select a.login from member m join account a on a.id = m.account_id where m.course_id = ? and not m.admitted and not m.dropped order by a.login";
        return db.select(sql, course.id()).mapTo(String.class).list();
    }

    /** A name that someone chooses for the scoreboard must not pass for another present member's. */
    public static void requireUnusedName(Handle db, Course course, long account, String name) {
        String wanted = Logins.normalize(name);
        String sql =
                "select coalesce(nullif(m.name, ''), a.login), m.alias from member m join account a on a.id = m.account_id where m.course_id = ? and a.id <> ? and not m.dropped";
        boolean used = db.select(sql, course.id(), account)
                .map((row, context) -> List.of(row.getString(1), row.getString(2)))
                .withStream(names -> names.flatMap(List::stream)
                        .anyMatch(other -> Logins.normalize(other).equals(wanted)));
        if (used) {
            throw Refusal.conflict(
                    "Someone in this course already goes by " + Words.quote(name) + ". Choose another name.");
        }
    }

    public static void setTimeFactor(Handle db, Course course, long account, double factor) {
        scopeOfWindows(course).requireHeld(db);
        db.execute(
                "update member set time_factor = ? where course_id = ? and account_id = ?",
                factor,
                course.id(),
                account);
    }

    /** An empty alias is none. */
    public static void setAlias(Handle db, Course course, long account, String alias) {
        AccountStore.ACCOUNTS_AND_MEMBERS.requireHeld(db);
        if (!alias.isEmpty()) {
            requireUnusedName(db, course, account, alias);
        }
        db.execute("update member set alias = ? where course_id = ? and account_id = ?", alias, course.id(), account);
    }

    public static void drop(Handle db, Course course, long account, boolean leftLms) {
        dropAll(db, course, List.of(account), leftLms);
    }

    public static void dropAll(Handle db, Course course, Collection<Long> accounts, boolean leftLms) {
        scopeOfWindows(course).requireHeld(db);
        String sql =
                "update member set dropped = true, left_lms = ?, turned_away = false where course_id = ? and account_id in (%s)";
        BulkStatement.of(sql, leftLms, course.id()).update(db, accounts);
    }

    public static List<Member> droppedByStaff(Handle db, Course course) {
        return db.select(SELECT + "and m.dropped and not m.left_lms", course.id())
                .map(MemberStore::member)
                .list();
    }

    public static void markTurnedAway(Handle db, Course course, long account) {
        db.execute("update member set turned_away = true where course_id = ? and account_id = ?", course.id(), account);
    }

    /** Those whom staff dropped, and who have since tried to come in from the LMS. */
    public static List<Member> turnedAway(Handle db, Course course) {
        return db.select(SELECT + "and m.turned_away order by a.login", course.id())
                .map(MemberStore::member)
                .list();
    }

    /** By position, since Jdbi's mapping by name would take a tenth of a gradebook's time. */
    private static Member member(ResultSet row, StatementContext context) throws SQLException {
        return new Member(
                row.getLong(1),
                row.getString(2),
                row.getString(3),
                Role.valueOf(row.getString(4)),
                row.getBoolean(5),
                row.getBoolean(6),
                row.getBoolean(16),
                row.getString(7),
                row.getString(8),
                row.getString(9),
                row.getString(10).lines().toList(),
                row.getString(11),
                row.getDouble(12),
                row.getString(13),
                row.getBoolean(14),
                row.getBoolean(15));
    }
}
