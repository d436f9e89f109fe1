package stones.web.suite;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import stones.reference.Grid;
import stones.testcases.Case;
import stones.testcases.Suite;
import stones.web.store.Sql;

/** A suite in the database, without its cases. */
public record StoredSuite(@JsonIgnore long id, String name, int size, boolean practice, Instant createdAt) {
    static final String SELECT = "select id, name, size, practice, created_at from suite ";

    private static final String CASES = " from suite_case where suite_id = ? and place >= ? and place < ?";

    private record Row(String name, String label, Grid grid, long optimum) {
        Case toCase() {
            return new Case(name, label, grid, optimum);
        }
    }

    public static List<StoredSuite> published(Sql sql) {
        return sql.list(StoredSuite.class, SELECT + "where practice order by name");
    }

    public static Optional<StoredSuite> published(Sql sql, String name) {
        return sql.find(StoredSuite.class, SELECT + "where practice and name = ?", name);
    }

    public List<Case> cases(Sql sql, int offset, int limit) {
        sql.weigh(sql.number("select sum(octet_length(grid))" + CASES, id, offset, offset + limit));
        return sql
                .list(
                        Row.class,
                        "select name, label, grid, optimum" + CASES + " order by place",
                        id,
                        offset,
                        offset + limit)
                .stream()
                .map(Row::toCase)
                .toList();
    }

    public OptionalInt placeOf(Sql sql, String caseName) {
        return sql
                .list(Integer.class, "select place from suite_case where suite_id = ? and name = ?", id, caseName)
                .stream()
                .mapToInt(place -> place)
                .findFirst();
    }

    public Suite whole(Sql sql) {
        return new Suite(name, cases(sql, 0, size));
    }
}
