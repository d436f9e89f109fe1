package stones.web.suite;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jdbi.v3.core.Handle;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.testcases.Suite;

/** The SQL for suites and their cases. A case's place counts from 0. */
public final class SuiteStore {
    private static final String CASES = " from suite_case where suite_id = ? and place >= ? and place < ?";
    private static final String PUBLISHED_GRIDS =
            " from suite_case join suite on id = suite_id where practice and octet_length(grid) in (<lengths>)";

    record CaseRow(String name, String label, Grid grid, long optimum) {}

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
                .map(row -> new Case(row.name, row.label, row.grid, row.optimum))
                .list();
    }

    public static Optional<Integer> placeOf(Handle db, StoredSuite suite, String caseName) {
        String sql = "select place from suite_case where suite_id = ? and name = ?";
        return db.select(sql, suite.id(), caseName).mapTo(Integer.class).findOne();
    }

    static long publishedGridBytes(Handle db, Set<Integer> lengths) {
        String sql = "select sum(octet_length(grid))" + PUBLISHED_GRIDS;
        return db.select(sql).bindList("lengths", lengths).mapTo(long.class).one();
    }

    /** The grids of practice suites whose text has one of these lengths, as text. */
    static Set<String> publishedGrids(Handle db, Set<Integer> lengths) {
        String sql = "select grid" + PUBLISHED_GRIDS;
        return db.select(sql).bindList("lengths", lengths).mapTo(String.class).set();
    }

    static void insert(Handle db, SuiteOwner owner, Suite suite, boolean practice, Instant now) {
        String sql = "insert into suite (" + column(owner)
                + ", name, size, practice, created_at) values (?, ?, ?, ?, ?) returning id";
        long id = db.select(sql, id(owner), suite.name(), suite.cases().size(), practice, now)
                .mapTo(Long.class)
                .one();
        String add = "insert into suite_case values (?, ?, ?, ?, ?, ?)";
        int place = 0;
        for (Case each : suite.cases()) {
            db.execute(add, id, place++, each.name(), each.label(), each.grid(), each.optimum());
        }
    }

    static void setPractice(Handle db, StoredSuite suite, boolean practice) {
        db.execute("update suite set practice = ? where id = ?", practice, suite.id());
    }

    static void delete(Handle db, StoredSuite suite) {
        db.execute("delete from suite where id = ?", suite.id());
    }

    private static String column(SuiteOwner owner) {
        return owner.course().isPresent() ? "course_id" : "account_id";
    }

    private static long id(SuiteOwner owner) {
        Optional<Long> course = owner.course().map(access -> access.course().id());
        return course.orElse(owner.caller().id());
    }
}
