package stones.web.suite;

import java.util.Optional;
import stones.web.common.Caller;
import stones.web.course.CourseAccess;

/** Whose suites a caller is working on: a course's, or else their own. An owner's suites have different names. */
public record SuiteOwner(Caller caller, Optional<CourseAccess> course) {
    static SuiteOwner of(Caller caller) {
        return new SuiteOwner(caller, Optional.empty());
    }

    static SuiteOwner of(CourseAccess access) {
        return new SuiteOwner(access.caller(), Optional.of(access));
    }

    /** An assistant may add to a course's suites, but may not publish or delete them. */
    public boolean mayManage() {
        return course.map(CourseAccess::isInstructor).orElse(true);
    }

    public String title() {
        return course.map(access -> "Suites of " + access.course().title()).orElse("Your suites");
    }

    /** The path with the query that names this owner. */
    public String path(String path) {
        String query = (path.contains("?") ? "&" : "?") + "course=";
        return course.map(access -> path + query + access.course().slug()).orElse(path);
    }
}
