package stones.web.roster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** Changes to a roster take no right and no link away unsaid. */
@OnBothEngines
class LockOutTest extends CourseTestBase {
    private String newLink(String login) {
        return teacher.post(COURSE + "/members/" + login + "/link", "")
                .expect(201)
                .at("/link");
    }

    @Test
    void correctingANameKeepsTheRole() {
        assertThat(teacher.put(COURSE + "/members/teacher", json("{'name':'Right Name'}"))
                        .expect(200)
                        .at("/role"))
                .isEqualTo("instructor");
        assertThat(teacher.put(COURSE + "/members/teacher?dryRun=true", json("{'role':'student'}"))
                        .at("/warnings/0"))
                .contains("You change from an instructor to a student");
    }

    @Test
    void aNewLinkEndsEarlierOnesAndASecondDownloadDoesNot() {
        String mailed = teacher.post(COURSE + "/links.csv", "")
                .text()
                .lines()
                .toList()
                .get(1)
                .split(",")[3];
        teacher.post(COURSE + "/links.csv", "").expect(200);
        anyone.get(mailed).expect(200);
        String next = newLink("ada");
        anyone.get(mailed).expect(404);
        anyone.get(next).expect(200);
    }

    @Test
    void droppingEndsTheLinkForGood() {
        String link = newLink("ada");
        teacher.send("DELETE", COURSE + "/members/ada", "").expect(204);
        teacher.post(COURSE + "/roster", "ada").expect(200);
        anyone.get(link).expect(404);
    }

    @Test
    void addingAnotherCoursesStudentWarnsAndDroppingUndoesIt() {
        admin.post("/api/v1/courses", json("{'slug':'other','title':'Other'}")).expect(201);
        Client rival = join("other", "rival", "instructor");
        String link = newLink("ada");
        String member = "/api/v1/courses/other/members/ada";
        assertThat(rival.put(member + "?dryRun=true", "{}")
                        .json()
                        .get("warnings")
                        .toString())
                .contains("already has an account", "stops working");
        anyone.get(link).expect(200);
        rival.put(member, "{}").expect(200);
        anyone.get(link).expect(404);
        rival.send("DELETE", member, "").expect(204);
        anyone.get(link).expect(200);
    }

    @Test
    void anInstructorLinksAnAssistantAndIsToldWhoCanLinkAnInstructor() {
        teacher.put(COURSE + "/members/helper", json("{'role':'assistant'}")).expect(200);
        anyone.get(newLink("helper")).expect(200);
        teacher.put(COURSE + "/members/colleague", json("{'role':'instructor'}"))
                .expect(200);
        assertThat(teacher.post(COURSE + "/members/colleague/link", "")
                        .expect(403)
                        .at("/detail"))
                .contains("an admin (admin)");
    }
}
