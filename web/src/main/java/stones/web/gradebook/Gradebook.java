package stones.web.gradebook;

import java.math.BigDecimal;
import java.text.Collator;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import stones.testcases.Names;
import stones.web.assignment.AssignmentGrades;
import stones.web.course.Member;

/** Every present student's grade on every assignment. */
public record Gradebook(List<Member> students, List<AssignmentGrades> columns) {
    /** Empty for a student who has no grade at all. */
    public Optional<BigDecimal> total(Member student) {
        return columns.stream()
                .flatMap(column -> column.of(student).points().stream())
                .reduce(BigDecimal::add)
                .map(BigDecimal::stripTrailingZeros);
    }

    /** Only one assignment's column, or all of them if the slug is empty. */
    Gradebook only(String slug) {
        return new Gradebook(
                students,
                columns.stream()
                        .filter(column ->
                                slug.isEmpty() || column.assignment().slug().equals(slug))
                        .toList());
    }

    /** Only the students who have some grade in this band. */
    Gradebook with(GradeBand band) {
        return new Gradebook(
                students.stream()
                        .filter(student -> columns.stream().anyMatch(column -> GradeBand.of(column, student) == band))
                        .toList(),
                columns);
    }

    /** The sort is "login", "name", "total" or "a:SLUG", with a leading minus for the reverse. Blanks count as lowest. */
    List<Member> search(String search, String sort) {
        String key = sort.replaceFirst("^-", "");
        Optional<AssignmentGrades> sorted = columns.stream()
                .filter(column -> key.equals("a:" + column.assignment().slug()))
                .findFirst();
        Function<Member, Optional<BigDecimal>> points =
                student -> sorted.isPresent() ? sorted.get().of(student).points() : total(student);
        Comparator<Member> order = switch (key) {
            case "", "login" -> Comparator.comparing(Member::login, Names.NATURAL_ORDER);
            case "name" -> Comparator.comparing(Member::name, Collator.getInstance(Locale.ROOT));
            default -> Comparator.comparing(student -> points.apply(student).orElse(BigDecimal.ONE.negate()));
        };
        return students.stream()
                .filter(student -> student.matches(search))
                .sorted(sort.startsWith("-") ? order.reversed() : order)
                .toList();
    }
}
