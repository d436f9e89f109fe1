package stones.web.course;

import java.util.List;
import stones.web.store.Sql;

/**
 * Deleting a course, and all that goes with it.
 *
 * @param accounts the people who have no other place on the judge, and whose accounts go too
 */
public record Erasure(long assignments, long submissions, long suites, long members, long accounts) {
    private static final String ONLY_HERE = """
            select a.id from account a join member m on m.account_id = a.id where m.course_id = ? and not a.admin
                and not exists (select 1 from member o where o.account_id = a.id and o.course_id <> m.course_id)
                and not exists (select 1 from audit e where e.actor_id = a.id and e.course_id <> m.course_id)
                and not exists (select 1 from suite s where s.account_id = a.id)""";

    static Erasure of(Sql sql, Course course) {
        return new Erasure(
                sql.number("select count(*) from assignment where course_id = ?", course.id()),
                sql.number(
                        "select count(*) from submission where assignment_id in (select id from assignment where course_id = ?)",
                        course.id()),
                sql.number("select count(*) from suite where course_id = ?", course.id()),
                sql.number("select count(*) from member where course_id = ?", course.id()),
                sql.list(Long.class, ONLY_HERE, course.id()).size());
    }

    static Erasure apply(Sql sql, Course course) {
        Erasure erased = of(sql, course);
        List<Long> accounts = sql.list(Long.class, ONLY_HERE, course.id());
        sql.update("delete from course where id = ?", course.id());
        accounts.forEach(id -> sql.update("delete from account where id = ?", id));
        return erased;
    }
}
