package stones.web.assignment;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** An assignment can be copied within a course or to another. */
@OnBothEngines
class CopyTest extends CourseTestBase {
    @Test
    void onlyAnInstructorOfTheOtherCourseCanCopyToIt() {
        assign("");
        admin.post("/api/v1/courses", json("{'slug':'next','title':'Next'}")).expect(201);
        teacher.post(HW + "/copy", json("{'course':'next'}")).expect(404);
        admin.post(HW + "/copy", json("{'course':'next'}")).expect(201);
        assertThat(admin.get("/api/v1/courses/next/assignments/hw/cases").json().findValuesAsText("name"))
                .containsExactly("a", "b");
    }

    @Test
    void aCopyOfAClosedAssignmentIsNotReleased() {
        assign(DUE);
        assertThat(teacher.post(HW + "/copy", json("{'course':'algo','slug':'twin'}"))
                        .at("/dueAt"))
                .isEqualTo("2026-10-05T12:00:00Z");
        setClock("2026-10-06T00:00:00Z");
        teacher.post(HW + "/copy", json("{'course':'algo','slug':'again'}")).expect(201);
        assertThat(ada.get(COURSE + "/assignments/again/cases").expect(200).text())
                .doesNotContain("optimum");
    }
}
