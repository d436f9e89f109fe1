package stones.web.gradebook;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import stones.web.assignment.Assignment;
import stones.web.assignment.AssignmentGrades;
import stones.web.course.Member;
import stones.web.grading.Points;

/** The formats of the exported gradebook. A student who never submitted has a blank, not a zero. */
enum ExportFormat {
    PLAIN,

    /** Canvas knows its first five columns by position, and matches a student by the first identifier that is filled. */
    CANVAS,

    /** Moodle lets the teacher map the columns, and would read a row of maximum points as a student. */
    MOODLE;

    List<List<String>> rows(Gradebook book) {
        List<List<String>> rows = new ArrayList<>();
        rows.add(row(header(), book, column -> heading(column.assignment(), book)));
        if (this == CANVAS) {
            List<String> label = List.of("Points Possible", "", "", "", "");
            rows.add(row(
                    label,
                    book,
                    column -> Points.text(column.assignment().settings().points())));
        }
        for (Member student : book.students()) {
            rows.add(row(identity(student), book, column -> column.of(student).text()));
        }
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
        String login = student.login();
        String name = student.name().isEmpty() ? login : student.name();
        String email = student.email().isEmpty() && login.contains("@") ? login : student.email();
        return switch (this) {
            case PLAIN -> List.of(student.login(), student.name());
            case CANVAS -> List.of(name, student.canvasId(), student.studentNumber(), login, student.section());
            case MOODLE -> List.of(login, email, student.studentNumber(), student.name());
        };
    }

    /** The slug heads a plain column, and stands in for a title that is not unique or that Canvas would take for a total. */
    private String heading(Assignment assignment, Gradebook book) {
        String title = assignment.settings().title();
        Stream<Assignment> all = book.columns().stream().map(AssignmentGrades::assignment);
        boolean unique =
                all.filter(other -> other.settings().title().equals(title)).count() == 1;
        boolean likeATotal = title.matches(".*(Current|Final) (Score|Points|Grade).*");
        return this != PLAIN && unique && !likeATotal ? title : assignment.slug();
    }

    private static List<String> row(List<String> start, Gradebook book, Function<AssignmentGrades, String> cell) {
        return Stream.concat(start.stream(), book.columns().stream().map(cell)).toList();
    }
}
