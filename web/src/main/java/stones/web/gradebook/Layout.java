package stones.web.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import stones.web.assignment.Points;
import stones.web.course.Member;

/** The shapes of the exported gradebook. A student who never submitted has a blank, not a zero. */
enum Layout {
    PLAIN,

    /** Canvas knows its first five columns by position, and matches a student by the first identifier that is filled. */
    CANVAS,

    /** Moodle lets the teacher map the columns, and would read a row of maximum points as a student. */
    MOODLE;

    List<List<String>> rows(Gradebook book) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(
                header(), book, column -> this == PLAIN ? column.assignment().slug() : title(column, book)));
        if (this == CANVAS) {
            rows.add(row(
                    List.of("Points Possible", "", "", "", ""),
                    book,
                    column -> Points.text(column.assignment().policy().points())));
        }
        book.students()
                .forEach(student -> rows.add(row(
                        identity(student), book, column -> column.grade(student).text())));
        return rows;
    }

    private List<String> header() {
        return switch (this) {
            case PLAIN -> List.of("login", "name");
            case CANVAS -> List.of("Student", "ID", "SIS User ID", "SIS Login ID", "Section");
            case MOODLE -> List.of("Username", "Email address", "ID number", "Full name");
        };
    }

    private List<String> identity(Member student) {
        return switch (this) {
            case PLAIN -> List.of(student.login(), student.name());
            case CANVAS ->
                List.of(
                        student.name().isEmpty() ? student.login() : student.name(),
                        student.canvasId(),
                        student.studentNumber(),
                        student.login(),
                        student.section());
            case MOODLE ->
                List.of(
                        student.login(),
                        student.email().isEmpty() && student.login().contains("@") ? student.login() : student.email(),
                        student.studentNumber(),
                        student.name());
        };
    }

    /** The slug stands in for a title that is not unique, or that Canvas would take for one of its totals. */
    private static String title(Column column, Gradebook book) {
        String title = column.assignment().policy().title();
        boolean unique = book.columns().stream()
                        .filter(other -> other.assignment().policy().title().equals(title))
                        .count()
                == 1;
        return unique && !title.matches(".*(Current|Final) (Score|Points|Grade).*")
                ? title
                : column.assignment().slug();
    }

    private static List<String> row(List<String> start, Gradebook book, Function<Column, String> cell) {
        return Stream.concat(start.stream(), book.columns().stream().map(cell)).toList();
    }
}
