package stones.web.suite;

import stones.web.course.CourseAccess;
import stones.web.course.CourseRoles;
import stones.web.course.CourseService;
import stones.web.http.Access;

/** The roles that a route for suites can demand. They are roles in the course that {@code ?course=} names, if it is there. */
public record SuiteRoles(CourseService courses) {
    /** The course's staff. Without a course, any instructor, for their own suites. */
    Access<SuiteOwner> staff() {
        CourseRoles<CourseAccess> inCourse =
                CourseRoles.in(courses, request -> request.query().text("course"));
        return request -> request.query().optional("course").isPresent()
                ? SuiteOwner.of(inCourse.staff().admit(request))
                : SuiteOwner.of(Access.ANY_INSTRUCTOR.admit(request));
    }

    Access<SuiteOwner> instructor() {
        return staff().requiring(SuiteOwner::mayManage, "the course's instructors");
    }
}
