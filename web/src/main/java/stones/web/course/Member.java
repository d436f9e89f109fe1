package stones.web.course;

import com.fasterxml.jackson.annotation.JsonIgnore;
import stones.web.account.Logins;

/** A person in a course. One who is dropped keeps their work, and can come back. They are active once they have a way to sign in. A guest came through the join link. */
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
        String section,
        @JsonIgnore String canvasLogin,
        double timeFactor,
        String alias,
        boolean guest) {
    /** For an alias, and for the name that a guest gives. */
    public static final int MAX_CHOSEN_NAME = 40;

    /** The name that classmates see on a scoreboard. */
    public String publicName() {
        return !alias.isEmpty() ? alias : name.isEmpty() ? login : name;
    }

    public boolean matches(String search) {
        return Logins.matchesSearch(search, login, name, alias, email, studentNumber, canvasId, section);
    }

    public Person person() {
        return new Person(login, name, email, studentNumber, canvasId, section, canvasLogin);
    }
}
