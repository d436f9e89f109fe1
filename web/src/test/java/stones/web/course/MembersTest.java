package stones.web.course;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** An instructor manages the course's members and their links. */
@OnBothEngines
class MembersTest extends CourseTestBase {
    @Test
    void anInstructorsLinkIsOnlyForTheirOwnStudentsAlsoWhenItIsUsed() {
        List<String> links = teacher.post(COURSE + "/links.csv", "")
                .text()
                .lines()
                .skip(1)
                .map(line -> line.split(",")[3])
                .toList();
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        join("other", "bo", "student");
        anyone.get(links.get(0)).expect(200);
        anyone.get(links.get(1)).expect(404);
        teacher.post(COURSE + "/members/bo/link", "").expect(403);
        assertThat(teacher.post(COURSE + "/links.csv", "").text()).contains("bo,Bo Test,,,\"Also has a place");
    }

    @Test
    void anInstructorGetsNoLinkForAnAdminWhoIsTheirStudent() {
        teacher.put(COURSE + "/members/admin", json("{'role':'student'}")).expect(200);
        teacher.post(COURSE + "/members/admin/link", "").expect(403);
    }

    @Test
    void anInstructorGetsNoLinkForAColleagueWhomTheyMadeAStudent() {
        join("algo", "colleague", "instructor");
        changeMember("colleague", "{'role':'student'}");
        teacher.post(COURSE + "/members/colleague/link", "").expect(403);
    }

    @Test
    void theLastInstructorCannotStepDown() {
        teacher.put(COURSE + "/members/admin", json("{'role':'student'}")).expect(200);
        teacher.put(COURSE + "/members/teacher", json("{'role':'assistant'}")).expect(409);
    }
}
