package stones.web.lti.grades;

import java.util.List;
import org.jdbi.v3.core.Handle;
import stones.web.assignment.Assignment;

/** The SQL for the LMS's columns, which LTI calls line items. An assignment that is placed twice has two. */
final class ColumnStore {
    /** The URL is empty until the column has been found or created. */
    record Column(long id, String url, boolean mayCreate) {}

    private ColumnStore() {}

    static List<Column> of(Handle db, Assignment assignment) {
        return db.select("select * from lti_column where assignment_id = ? order by id", assignment.id())
                .mapTo(Column.class)
                .list();
    }

    static void insert(Handle db, Assignment assignment, String url, boolean mayCreate) {
        db.execute(
                "insert into lti_column (course_id, assignment_id, url, may_create) values (?, ?, ?, ?)",
                assignment.course().id(),
                assignment.id(),
                url,
                mayCreate);
    }

    static void update(Handle db, long id, String url, boolean mayCreate) {
        db.execute("update lti_column set url = ?, may_create = ? where id = ?", url, mayCreate, id);
    }

    /** A link in the LMS keeps its column when it is changed to another assignment. */
    static void deleteFromOtherAssignments(Handle db, Assignment assignment, String url) {
        db.execute(
                "delete from lti_column where course_id = ? and assignment_id <> ? and url = ? and url <> ''",
                assignment.course().id(),
                assignment.id(),
                url);
    }

    static void delete(Handle db, Assignment assignment, long id) {
        db.execute("delete from lti_column where id = ? and assignment_id = ?", id, assignment.id());
    }
}
