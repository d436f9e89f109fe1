package stones.web.report.gradebook;

import java.math.BigDecimal;
import java.text.Collator;
import java.time.Instant;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import stones.testcases.Names;
import stones.testcases.Words;
import stones.web.assignment.Assignment;
import stones.web.assignment.change.AssignmentGrades;
import stones.web.common.Refusal;
import stones.web.course.Member;

/**
 * Present students' grades.
 *
 * @param all the course's assignments, also those whose columns are left out
 * @param wholeClass the present students, also those whose rows are left out
 * @param lastSent by a student's id, the time of their last submission to any assignment
 */
public record Gradebook(
        List<Member> students,
        List<AssignmentGrades> columns,
        List<Assignment> all,
        List<Member> wholeClass,
        Map<Long, Instant> lastSent) {
    public BigDecimal maximum() {
        return columns.stream()
                .map(column -> column.assignment().settings().maximum())
                .reduce(BigDecimal.ZERO, BigDecimal::add)
                .stripTrailingZeros();
    }

    public long missed(Member student) {
        return columns.stream().filter(column -> column.of(student).missed()).count();
    }

    public Optional<Instant> lastActivity(Member student) {
        return Optional.ofNullable(lastSent.get(student.id()));
    }
    /** Empty for a student who has no grade at all. */
    public Optional<BigDecimal> total(Member student) {
        return columns.stream()
                .flatMap(column -> column.of(student).points().stream())
                .reduce(BigDecimal::add)
                .map(BigDecimal::stripTrailingZeros);
    }

    /** Only these assignments' columns, or all of them if none is named. */
    Gradebook only(List<String> slugs) {
        List<String> known =
                columns.stream().map(column -> column.assignment().slug()).toList();
        slugs.stream().filter(slug -> !known.contains(slug)).findFirst().ifPresent(slug -> {
            throw Refusal.invalid("The course has no assignment " + Words.quote(slug) + ". It has "
                    + (known.isEmpty() ? "none" : Words.line(String.join(", ", known), 200)) + ".");
        });
        return withColumns(
                column -> slugs.isEmpty() || slugs.contains(column.assignment().slug()));
    }

    /** An LMS would show its students whatever it imports, so its file has a withheld score only where that is asked for by name. */
    public Gradebook forLms(List<String> named) {
        return named.isEmpty() ? withColumns(column -> !isWithheld(column)) : only(named);
    }

    /** The titles of the assignments in which a student may not see their score yet. */
    public List<String> withheld() {
        return columns.stream()
                .filter(this::isWithheld)
                .map(column -> column.assignment().settings().title())
                .toList();
    }

    private boolean isWithheld(AssignmentGrades column) {
        return students.stream().anyMatch(student -> column.of(student).withheld());
    }

    private Gradebook withColumns(Predicate<AssignmentGrades> kept) {
        return new Gradebook(students, columns.stream().filter(kept).toList(), all, wholeClass, lastSent);
    }

    /** Only the students who have some grade in this band. */
    Gradebook with(GradeBand band) {
        return withStudents(student -> columns.stream().anyMatch(column -> GradeBand.of(column, student) == band));
    }

    /** Only the students who have missed one of these columns' assignments. */
    Gradebook behind() {
        return withStudents(student -> missed(student) > 0);
    }

    private Gradebook withStudents(Predicate<Member> kept) {
        return new Gradebook(students.stream().filter(kept).toList(), columns, all, wholeClass, lastSent);
    }

    /** The sort is "login", "name", "total", "missed", "activity" or "a:SLUG", with a leading minus for the reverse. Blanks count as lowest. */
    List<Member> search(String search, String sort) {
        String key = sort.replaceFirst("^-", "");
        Optional<AssignmentGrades> sorted = columns.stream()
                .filter(column -> key.equals("a:" + column.assignment().slug()))
                .findFirst();
        // A total takes a pass over all columns, so it is worked out once for a student and not for each comparison.
        Map<Long, Optional<BigDecimal>> totals = new HashMap<>();
        Function<Member, Optional<BigDecimal>> points = student -> sorted.isPresent()
                ? sorted.get().of(student).points()
                : totals.computeIfAbsent(
                        student.id(),
                        id -> key.equals("missed") ? Optional.of(BigDecimal.valueOf(missed(student))) : total(student));
        Comparator<Member> order = switch (key) {
            case "", "login" -> Comparator.comparing(Member::login, Names.NATURAL_ORDER);
            case "name" -> Comparator.comparing(Member::name, Collator.getInstance(Locale.ROOT));
            case "activity" ->
                Comparator.comparing(student -> lastActivity(student).orElse(Instant.MIN));
            default -> Comparator.comparing(student -> points.apply(student).orElse(BigDecimal.ONE.negate()));
        };
        return students.stream()
                .filter(student -> student.matches(search))
                .sorted(sort.startsWith("-") ? order.reversed() : order)
                .toList();
    }
}
