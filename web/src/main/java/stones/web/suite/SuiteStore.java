package stones.web.suite;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.statement.DefinedAttributeTemplateEngine;
import org.jdbi.v3.core.statement.Query;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.web.course.Course;
import stones.web.db.LockScope;

/** The SQL for suites and their cases. A case's place counts from 0. */
public final class SuiteStore {
    private static final String CASES = " from suite_case where suite_id = ? and place >= ? and place < ?";
    private static final String ONE_CASE = " where suite_id = ? and name = ?";

    record CaseRow(String name, String label, Grid grid, long optimum) {
        Case toCase() {
            return new Case(name, label, grid, optimum);
        }
    }

    /** All suites are one scope, because a suite can change its owner, and the published ones share their names. */
    static final LockScope SCOPE = LockScope.EVERYTHING.part("suites");

    private SuiteStore() {}

    static List<StoredSuite> list(Handle db, SuiteOwner owner) {
        String sql = "select * from suite where " + column(owner) + " = ? order by name";
        return db.select(sql, id(owner)).mapTo(StoredSuite.class).list();
    }

    static Optional<StoredSuite> find(Handle db, SuiteOwner owner, String name) {
        String sql = "select * from suite where " + column(owner) + " = ? and name = ?";
        return db.select(sql, id(owner), name).mapTo(StoredSuite.class).findOne();
    }

    public static List<StoredSuite> published(Handle db) {
        String sql = "select * from suite where practice order by name";
        return db.select(sql).mapTo(StoredSuite.class).list();
    }

    public static Optional<StoredSuite> findPublished(Handle db, String name) {
        String sql = "select * from suite where practice and name = ?";
        return db.select(sql, name).mapTo(StoredSuite.class).findOne();
    }

    /** The personal suites of people who are neither an admin nor an instructor of any course. */
    static List<OrphanedSuite> orphaned(Handle db) {
        String sql = """
                select a.id as account_id, a.login as owner, s.name, s.size, s.practice
                from suite s join account a on a.id = s.account_id where not a.admin and not exists
                    (select 1 from member m where m.account_id = a.id and m.role = 'INSTRUCTOR' and not m.dropped)
                order by a.login, s.name""";
        return db.select(sql).mapTo(OrphanedSuite.class).list();
    }

    /** The logins of a course's instructors and assistants. */
    static List<String> staffOf(Handle db, Course course) {
        String sql = """
                select login from account a join member m on m.account_id = a.id
                where m.course_id = ? and m.role in ('INSTRUCTOR', 'ASSISTANT') and not m.dropped order by login""";
        return db.select(sql, course.id()).mapTo(String.class).list();
    }

    public static boolean hasOwnSuites(Handle db, long account) {
        String sql = "select count(*) from suite where account_id = ?";
        return db.select(sql, account).mapTo(Long.class).one() > 0;
    }

    static long gridBytes(Handle db, StoredSuite suite, int from, int to) {
        String sql = "select sum(octet_length(grid))" + CASES;
        return db.select(sql, suite.id(), from, to).mapTo(long.class).one();
    }

    static List<Case> cases(Handle db, StoredSuite suite, int from, int to) {
        String sql = "select name, label, grid, optimum" + CASES + " order by place";
        return db.select(sql, suite.id(), from, to)
                .mapTo(CaseRow.class)
                .map(CaseRow::toCase)
                .list();
    }

    public static Optional<Integer> placeOf(Handle db, StoredSuite suite, String caseName) {
        String sql = "select place from suite_case where suite_id = ? and name = ?";
        return db.select(sql, suite.id(), caseName).mapTo(Integer.class).findOne();
    }

    static List<String> caseNames(Handle db, StoredSuite suite) {
        String sql = "select name from suite_case where suite_id = ? order by place";
        return db.select(sql, suite.id()).mapTo(String.class).list();
    }

    static Optional<String> label(Handle db, StoredSuite suite, String caseName) {
        return db.select("select label from suite_case" + ONE_CASE, suite.id(), caseName)
                .mapTo(String.class)
                .findOne();
    }

    static long gridBytes(Handle db, StoredSuite suite, String caseName) {
        String sql = "select sum(octet_length(grid)) from suite_case" + ONE_CASE;
        return db.select(sql, suite.id(), caseName).mapTo(long.class).one();
    }

    static Optional<Case> findCase(Handle db, StoredSuite suite, String caseName) {
        return db.select("select name, label, grid, optimum from suite_case" + ONE_CASE, suite.id(), caseName)
                .mapTo(CaseRow.class)
                .map(CaseRow::toCase)
                .findOne();
    }

    /** A grid's text has one comma fewer than the grid has cells, so no grid is loaded. */
    static long cells(Handle db, StoredSuite suite) {
        String sql =
                "select sum(octet_length(grid) - octet_length(replace(grid, ',', '')) + 1) from suite_case where suite_id = ?";
        return db.select(sql, suite.id()).mapTo(long.class).one();
    }

    static long publishedGridBytes(Handle db, Set<Integer> lengths) {
        return ofPublishedGrids(db, "sum(octet_length(grid))", lengths)
                .mapTo(long.class)
                .one();
    }

    /** The grids of practice suites whose text has one of these lengths, as text. */
    static Set<String> publishedGrids(Handle db, Set<Integer> lengths) {
        return ofPublishedGrids(db, "grid", lengths).mapTo(String.class).set();
    }

    private static Query ofPublishedGrids(Handle db, String column, Set<Integer> lengths) {
        return db.select(
                        "select " + column
                                + " from suite_case join suite on id = suite_id where practice and octet_length(grid) in (<lengths>)")
                .setTemplateEngine(new DefinedAttributeTemplateEngine())
                .bindList("lengths", lengths);
    }

    /** Adds a private suite without cases. The same transaction must append some. */
    static StoredSuite insert(Handle db, SuiteOwner owner, String name, Instant now) {
        SCOPE.requireHeld(db);
        String sql = "insert into suite (" + column(owner)
                + ", name, size, practice, created_at) values (?, ?, 0, ?, ?) returning *";
        return db.select(sql, id(owner), name, false, now)
                .mapTo(StoredSuite.class)
                .one();
    }

    /** Returns the suite's new size. */
    static int append(Handle db, StoredSuite suite, List<Case> cases) {
        SCOPE.requireHeld(db);
        String grow = "update suite set size = size + ? where id = ? returning size";
        int size =
                db.select(grow, cases.size(), suite.id()).mapTo(Integer.class).one();
        String add = "insert into suite_case values (?, ?, ?, ?, ?, ?)";
        int place = size - cases.size();
        for (Case each : cases) {
            db.execute(add, suite.id(), place++, each.name(), each.label(), each.grid(), each.optimum());
        }
        return size;
    }

    static void setGrid(Handle db, StoredSuite suite, String caseName, Grid grid, long optimum) {
        SCOPE.requireHeld(db);
        db.execute("update suite_case set grid = ?, optimum = ?" + ONE_CASE, grid, optimum, suite.id(), caseName);
    }

    static void setLabel(Handle db, StoredSuite suite, String caseName, String label) {
        SCOPE.requireHeld(db);
        db.execute("update suite_case set label = ?" + ONE_CASE, label, suite.id(), caseName);
    }

    static void deleteCase(Handle db, StoredSuite suite, int place) {
        SCOPE.requireHeld(db);
        db.execute("delete from suite_case where suite_id = ? and place = ?", suite.id(), place);
        // Both databases check the key row by row, so the later cases move up by way of negative places.
        db.execute("update suite_case set place = -place where suite_id = ? and place > ?", suite.id(), place);
        db.execute("update suite_case set place = -place - 1 where suite_id = ? and place < 0", suite.id());
        db.execute("update suite set size = size - 1 where id = ?", suite.id());
    }

    static void deleteCases(Handle db, StoredSuite suite) {
        SCOPE.requireHeld(db);
        db.execute("delete from suite_case where suite_id = ?", suite.id());
        db.execute("update suite set size = 0 where id = ?", suite.id());
    }

    static void move(Handle db, StoredSuite suite, SuiteOwner to, String name) {
        SCOPE.requireHeld(db);
        db.execute("update suite set account_id = null, course_id = null where id = ?", suite.id());
        db.execute("update suite set " + column(to) + " = ?, name = ? where id = ?", id(to), name, suite.id());
    }

    static void setPractice(Handle db, StoredSuite suite, boolean practice) {
        SCOPE.requireHeld(db);
        db.execute("update suite set practice = ? where id = ?", practice, suite.id());
    }

    static void delete(Handle db, StoredSuite suite) {
        SCOPE.requireHeld(db);
        db.execute("delete from suite where id = ?", suite.id());
    }

    private static String column(SuiteOwner owner) {
        return owner.course().isPresent() ? "course_id" : "account_id";
    }

    private static long id(SuiteOwner owner) {
        Optional<Long> course = owner.course().map(access -> access.course().id());
        return course.or(() -> owner.formerInstructor().map(SuiteOwner.FormerInstructor::id))
                .orElse(owner.caller().id());
    }
}
