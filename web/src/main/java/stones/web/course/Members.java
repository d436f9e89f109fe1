package stones.web.course;

import java.time.Clock;
import java.util.List;
import stones.testcases.Words;
import stones.web.account.Account;
import stones.web.account.Links;
import stones.web.http.Fields;
import stones.web.http.Refusal;
import stones.web.store.Database;
import stones.web.store.Sql;

/** Who is in a course, and their one-time links. */
public record Members(Database database, Links links, Clock clock) {
    /** The link is empty where it must come from an admin. */
    record Invitation(Member member, String link) {}

    /**
     * A link hands over an account, so an instructor may give one only for a plain student of their own courses. Courses
     * that the student has dropped count too, since their work is still there.
     */
    public static boolean vouchesFor(Sql sql, long instructor, long account) {
        return sql.exists(
                        "select 1 from member m join account a on a.id = m.account_id where a.id = ? and not a.admin",
                        account)
                && !sql.exists("select 1 from suite where account_id = ?", account)
                && !sql.exists("""
                        select 1 from member where account_id = ? and (role <> ? or course_id not in
                            (select course_id from member where account_id = ? and role = ? and not dropped))""", account, Role.STUDENT, instructor, Role.INSTRUCTOR);
    }

    static void save(Sql sql, Course course, long account, Role role, Person person) {
        sql.update(
                """
                insert into member (course_id, account_id, role, dropped, name, email, student_number, canvas_id, section) values (?, ?, ?, false, ?, ?, ?, ?, ?)
                on conflict (course_id, account_id) do update set role = excluded.role, dropped = false, name = excluded.name, email = excluded.email,
                    student_number = excluded.student_number, canvas_id = excluded.canvas_id, section = excluded.section""",
                course.id(),
                account,
                role,
                person.name(),
                person.email(),
                person.studentNumber(),
                person.canvasId(),
                person.section());
    }

    static void drop(Sql sql, Course course, long account) {
        sql.update("update member set dropped = true where course_id = ? and account_id = ?", course.id(), account);
    }

    List<Member> list(Seat seat) {
        return database.read(sql -> Member.all(sql, seat.requireStaff().course()));
    }

    /** Adds a person, with an account if they have none, or changes their role. */
    public Member put(Seat seat, String login, Fields fields) {
        Role role = fields.choice("role", Role.class)
                .orElseThrow(() -> Refusal.invalid("The role is missing: instructor, assistant or student."));
        Person given = Person.of(Account.login(login), fields.line("name", 200));
        Course course = seat.requireInstructor().course();
        return database.write(sql -> {
            Account account = Account.find(sql, login)
                    .orElseGet(() -> Account.create(sql, login, given.name(), false, clock.instant()));
            save(
                    sql,
                    course,
                    account.id(),
                    role,
                    Member.find(sql, course, login)
                            .map(member -> member.person().updatedBy(given))
                            .orElse(given));
            requireAnInstructor(sql, course);
            Audit.record(
                    sql,
                    seat,
                    clock.instant(),
                    "Made " + given.login() + (role == Role.STUDENT ? " a " : " an ") + role.id() + ".");
            return member(sql, course, login);
        });
    }

    void drop(Seat seat, String login) {
        Course course = seat.requireInstructor().course();
        database.change(sql -> {
            Member member = member(sql, course, login);
            drop(sql, course, member.id());
            requireAnInstructor(sql, course);
            Audit.record(sql, seat, clock.instant(), "Dropped " + member.login() + ".");
        });
    }

    public Import.Outcome importRoster(Seat seat, List<Person> people, boolean dropUnlisted, boolean dryRun) {
        Course course = seat.requireInstructor().course();
        if (dryRun) {
            return database.read(sql -> new Import(sql, course, people, dropUnlisted).outcome());
        }
        return database.write(sql -> {
            Import.Outcome outcome = new Import(sql, course, people, dropUnlisted).apply(clock.instant());
            Audit.record(sql, seat, clock.instant(), "Imported a roster: " + outcome.summary());
            return outcome;
        });
    }

    String link(Seat seat, String login) {
        Course course = seat.requireInstructor().course();
        return database.write(sql -> {
            Member member = member(sql, course, login);
            Audit.record(sql, seat, clock.instant(), "Issued a one-time link for " + member.login() + ".");
            return links.issue(sql, member.id(), seat.caller().id());
        });
    }

    /** A link for each student who has no password yet. */
    List<Invitation> invite(Seat seat) {
        Course course = seat.requireInstructor().course();
        long issuer = seat.caller().id();
        return database.write(sql -> {
            Audit.record(sql, seat, clock.instant(), "Issued activation links.");
            return Member.students(sql, course).stream()
                    .filter(student -> !student.active())
                    .map(student -> new Invitation(
                            student,
                            links.mayIssue(sql, issuer, student.id()) ? links.issue(sql, student.id(), issuer) : ""))
                    .toList();
        });
    }

    private static Member member(Sql sql, Course course, String login) {
        return Member.find(sql, course, login)
                .orElseThrow(() -> Refusal.notFound("person " + Words.quote(login) + " in this course"));
    }

    private static void requireAnInstructor(Sql sql, Course course) {
        if (!sql.exists(
                "select 1 from member where course_id = ? and role = ? and not dropped",
                course.id(),
                Role.INSTRUCTOR)) {
            throw Refusal.conflict("A course needs an instructor. Add another one first.");
        }
    }
}
