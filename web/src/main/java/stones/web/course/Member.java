package stones.web.course;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.util.List;
import java.util.Optional;
import stones.testcases.Words;
import stones.web.account.Account;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/** A person in a course. One who is dropped keeps their work, and can come back. They are active once they have a password. */
public record Member(
        @JsonIgnore long id,
        String login,
        String name,
        Role role,
        boolean dropped,
        boolean active,
        String email,
        String studentNumber,
        String canvasId,
        String section) {
    private static final String SELECT = """
            select a.id, a.login, m.name, m.role, m.dropped, a.password_hash is not null as active, m.email, m.student_number, m.canvas_id, m.section
            from member m join account a on a.id = m.account_id where m.course_id = ?
            """;

    public static List<Member> all(Sql sql, Course course) {
        sql.weigh(16 * sql.number("select count(*) from member where course_id = ?", course.id()));
        return sql.list(Member.class, SELECT + "order by a.login", course.id());
    }

    public static List<Member> students(Sql sql, Course course) {
        return all(sql, course).stream()
                .filter(member -> member.role == Role.STUDENT && !member.dropped)
                .toList();
    }

    public static Optional<Member> find(Sql sql, Course course, String login) {
        return sql.find(Member.class, SELECT + "and a.login = ?", course.id(), Account.fold(login));
    }

    /** Dropped or not. */
    public static Member student(Sql sql, Course course, String login) {
        return find(sql, course, login)
                .filter(member -> member.role == Role.STUDENT)
                .orElseThrow(() -> Refusal.notFound("student " + Words.quote(login) + " in this course"));
    }

    public boolean matches(String search) {
        return search.isEmpty() || Account.fold(login + " " + name).contains(Account.fold(search));
    }

    Person person() {
        return new Person(login, name, email, studentNumber, canvasId, section);
    }
}
