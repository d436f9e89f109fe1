package stones.web.assignment;

import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import stones.testcases.Json;
import stones.testcases.Words;
import stones.web.course.Course;
import stones.web.http.Refusal;
import stones.web.store.Sql;

/**
 * An assignment. Its cases are either copied from a suite or drawn for each student.
 *
 * @param edition rises with every change
 * @param releasedAt when results were released by hand, or found to be released
 */
public record Assignment(
        long id,
        int edition,
        Course course,
        String slug,
        Policy policy,
        @Nullable Instant releasedAt,
        @Nullable String suite,
        @Nullable Variants variants) {
    private record Row(
            long id,
            int edition,
            String slug,
            Policy policy,
            @Nullable Instant releasedAt,
            @Nullable String suite,
            @Nullable String variants) {
        Assignment in(Course course) {
            return new Assignment(
                    id,
                    edition,
                    course,
                    slug,
                    policy,
                    releasedAt,
                    suite,
                    variants == null ? null : Json.parse(variants, Variants.class));
        }
    }

    public static List<Assignment> all(Sql sql, Course course) {
        return sql.list(Row.class, "select * from assignment where course_id = ? order by id", course.id()).stream()
                .map(row -> row.in(course))
                .toList();
    }

    public static Assignment get(Sql sql, Course course, String slug) {
        return sql.find(Row.class, "select * from assignment where course_id = ? and slug = ?", course.id(), slug)
                .map(row -> row.in(course))
                .orElseThrow(() -> Refusal.notFound("assignment " + Words.quote(slug) + " in this course"));
    }

    public Assignment reload(Sql sql) {
        return get(sql, course, slug);
    }

    public void save(Sql sql, Policy changed) {
        sql.update(
                """
                update assignment set title = ?, instructions = ?, expect = ?, points = ?, opens_at = ?, due_at = ?, closes_at = ?,
                    late_penalty_per_day = ?, attempts = ?, partial_credit = ?, feedback = ?, edition = edition + 1 where id = ?""",
                changed.title(),
                changed.instructions(),
                changed.expect(),
                changed.points(),
                changed.opensAt(),
                changed.dueAt(),
                changed.closesAt(),
                changed.latePenaltyPerDay(),
                changed.attempts(),
                changed.partialCredit(),
                changed.feedback(),
                id);
    }

    public void saveRelease(Sql sql, @Nullable Instant at) {
        sql.update("update assignment set released_at = ?, edition = edition + 1 where id = ?", at, id);
    }

    public String path() {
        return course.path() + "/assignments/" + slug;
    }

    /** Whose grids a student answers: their own, or everyone's. */
    public long ownerFor(long student) {
        return variants == null ? 0 : student;
    }

    public Window window(Extension extension) {
        Instant due = policy.dueAt() == null ? null : later(policy.dueAt(), extension.dueAt());
        // Without a closing time, the release closes it, from that very moment.
        Instant closing = policy.closing() != null || releasedAt == null ? policy.closing() : releasedAt.minusMillis(1);
        Instant closes = closing == null ? null : later(later(closing, extension.closesAt()), extension.dueAt());
        return new Window(
                policy.opensAt(),
                due,
                closes,
                policy.attempts() == 0 ? 0 : policy.attempts() + extension.extraAttempts());
    }

    /** Whether results are out: by hand, or because the last student's window has closed. Each student also waits for their own. */
    public boolean isReleased(Sql sql, Instant now) {
        return releasedAt != null
                || (window(Extension.NONE).hasClosed(now) && !sql.exists("""
                select 1 from extension e join member m on m.account_id = e.account_id
                where e.assignment_id = ? and m.course_id = ? and not m.dropped and (e.due_at >= ? or e.closes_at >= ?)""", id, course.id(), now, now));
    }

    private static Instant later(Instant time, @Nullable Instant other) {
        return other != null && other.isAfter(time) ? other : time;
    }
}
