package stones.web.suite;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.Optional;
import stones.web.common.Caller;
import stones.web.course.CourseAccess;

/**
 * Whose suites a caller is working on: a course's, a former instructor's, or else their own. An owner's suites have
 * different names.
 */
public record SuiteOwner(Caller caller, Optional<CourseAccess> course, Optional<FormerInstructor> formerInstructor) {
    /** Someone who has suites, but no longer the role to reach them. Admins act in their place. */
    public record FormerInstructor(long id, String login) {}

    static SuiteOwner of(Caller caller) {
        return new SuiteOwner(caller, Optional.empty(), Optional.empty());
    }

    static SuiteOwner of(CourseAccess access) {
        return new SuiteOwner(access.caller(), Optional.of(access), Optional.empty());
    }

    static SuiteOwner of(Caller admin, FormerInstructor person) {
        return new SuiteOwner(admin, Optional.empty(), Optional.of(person));
    }

    boolean isCaller() {
        return course.isEmpty() && formerInstructor.isEmpty();
    }

    /** An assistant may add to a course's suites, but may not change, publish or delete them. */
    public boolean mayManage() {
        return course.map(CourseAccess::isInstructor).orElse(true);
    }

    public String title() {
        return course.map(access -> access.course().title())
                .or(() -> formerInstructor.map(FormerInstructor::login))
                .map(name -> "Suites of " + name)
                .orElse("Your suites");
    }

    /** The path with the query that names this owner. */
    public String path(String path) {
        return course.map(access -> "course=" + access.course().slug())
                .or(() -> formerInstructor.map(person -> "owner=" + URLEncoder.encode(person.login(), UTF_8)))
                .map(query -> path + (path.contains("?") ? "&" : "?") + query)
                .orElse(path);
    }

    /** The page that lists these suites. A former instructor's are listed below the admin's own. */
    public String listPath() {
        return formerInstructor.isPresent() ? "/suites" : path("/suites");
    }
}
