package stones.web.course;

/**
 * A line of a roster. What the roster does not give is empty.
 *
 * @param canvasLogin the login as Canvas spells it, where that differs in letter case
 */
public record Person(
        String login,
        String name,
        String email,
        String studentNumber,
        String canvasId,
        String section,
        String canvasLogin) {
    public static Person of(String login, String name) {
        return new Person(login, name, "", "", "", "", "");
    }

    /** Takes a newer line's details, and keeps these where it has none. */
    public Person updatedBy(Person newer) {
        return new Person(
                login,
                or(newer.name, name),
                or(newer.email, email),
                or(newer.studentNumber, studentNumber),
                or(newer.canvasId, canvasId),
                or(newer.section, section),
                or(newer.canvasLogin, canvasLogin));
    }

    private static String or(String value, String fallback) {
        return value.isEmpty() ? fallback : value;
    }

    public Person inSection(String newSection) {
        return new Person(login, name, email, studentNumber, canvasId, newSection, canvasLogin);
    }
}
