package stones.web.gradebook;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import stones.web.assignment.Assignment;
import stones.web.assignment.Extension;
import stones.web.assignment.Slot;
import stones.web.assignment.Window;
import stones.web.course.Member;
import stones.web.store.Sql;
import stones.web.submission.Attempt;
import stones.web.submission.Grade;
import stones.web.submission.ManualGrade;

/** The whole class's standing on one assignment. */
public record Column(Assignment assignment, List<Slot> slots, Map<Long, Grade> grades, Map<Long, Window> windows) {
    /** Its points are right, but not which attempt stands on a case that earns nothing. */
    public static Column of(Sql sql, Assignment assignment, List<Member> students) {
        return of(sql, assignment, students, Attempt.scoring(sql, assignment));
    }

    static Column of(Sql sql, Assignment assignment, List<Member> students, List<Attempt> all) {
        List<Slot> slots = Slot.all(sql, assignment);
        Map<Long, List<Attempt>> attempts = all.stream().collect(Collectors.groupingBy(Attempt::accountId));
        Map<Long, Extension> extensions = Extension.all(sql, assignment);
        Map<Long, ManualGrade> overrides = ManualGrade.all(sql, assignment);
        Column column = new Column(assignment, slots, new HashMap<>(), new HashMap<>());
        for (Member student : students) {
            Window window = assignment.window(extensions.getOrDefault(student.id(), Extension.NONE));
            column.windows.put(student.id(), window);
            column.grades.put(
                    student.id(),
                    Grade.of(
                            assignment,
                            slots,
                            window,
                            attempts.getOrDefault(student.id(), List.of()),
                            Optional.ofNullable(overrides.get(student.id()))));
        }
        return column;
    }

    public Grade grade(Member student) {
        return requireNonNull(grades.get(student.id()));
    }

    public Window window(Member student) {
        return requireNonNull(windows.get(student.id()));
    }
}
