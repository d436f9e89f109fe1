package stones.web.people;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import stones.web.account.Logins;
import stones.web.course.Member;

/**
 * The students who may be on a roster twice: once from the LMS, and once from a file or by hand. A likeness is only a hint
 * for an instructor, and never merges anything.
 *
 * @param unmatched the others whom the LMS does not know, if it knows any student
 */
public record Duplicates(List<Pair> pairs, List<Member> unmatched) {
    /** The likeness is what the two have in common. */
    public record Pair(Member listed, Member fromLms, String likeness) {}

    private record Detail(String likeness, String value) {}

    static Duplicates among(List<Member> students, Set<Long> knownToLms) {
        Map<Boolean, List<Member>> byOrigin =
                students.stream().collect(Collectors.partitioningBy(student -> knownToLms.contains(student.id())));
        Map<Detail, Member> fromLms = new HashMap<>();
        List<Member> known = requireNonNull(byOrigin.get(true));
        known.forEach(student -> details(student).forEach(detail -> fromLms.put(detail, student)));
        List<Pair> pairs = new ArrayList<>();
        List<Member> unmatched = new ArrayList<>();
        for (Member listed : requireNonNull(byOrigin.get(false))) {
            details(listed)
                    .filter(fromLms::containsKey)
                    .findFirst()
                    .ifPresentOrElse(
                            detail -> pairs.add(new Pair(listed, requireNonNull(fromLms.get(detail)), detail.likeness)),
                            () -> unmatched.add(listed));
        }
        return new Duplicates(pairs, known.isEmpty() ? List.of() : unmatched);
    }

    /** The strongest first. A name's words are sorted, since rosters also write the family name first. */
    private static Stream<Detail> details(Member student) {
        String name = Pattern.compile("[\\s,]+")
                .splitAsStream(Logins.normalize(student.name()))
                .sorted()
                .collect(Collectors.joining(" "));
        String email = student.email().isEmpty() && student.login().contains("@") ? student.login() : student.email();
        return Stream.of(
                        new Detail("student number", student.studentNumber()),
                        new Detail("e-mail address", Logins.normalize(email)),
                        new Detail("name", name))
                .filter(detail -> !detail.value.isEmpty());
    }
}
