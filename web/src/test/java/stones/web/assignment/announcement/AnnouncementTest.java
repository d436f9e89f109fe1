package stones.web.assignment.announcement;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

@OnBothEngines
class AnnouncementTest extends CourseTestBase {
    private static final String ALL = HW + "/announcements";

    @Test
    void aStudentSeesThemOnceTheirOwnWindowHasOpened() {
        changeMember("ada", "{'section':'Early'}");
        changeMember("bo", "{'section':'Late'}");
        assign(DUE);
        change("/sections", "{'section':'Early','opensAt':'2026-10-01T11:00:00Z','dueAt':'2026-10-02T12:00:00Z'}");
        change("/sections", "{'section':'Late','opensAt':'2026-10-03T12:00:00Z','dueAt':'2026-10-04T12:00:00Z'}");
        assertThat(teacher.post(ALL, json("{'text':'Grid <b> has a pile of 51.'}"))
                        .expect(201)
                        .at("/postedAt"))
                .isEqualTo("2026-10-01T12:00:00Z");
        assertThat(ada.get(ALL).at("/announcements/0/text")).isEqualTo("Grid <b> has a pile of 51.");
        assertThat(judge.signedIn("ada").get("/courses").text()).contains("Grid &lt;b&gt; has");
        bo.get(ALL).expect(403);
        assertThat(judge.signedIn("bo").get("/news").expect(200).text()).doesNotContain("pile");

        setClock("2026-10-03T12:00:00Z");
        assertThat(judge.signedIn("bo").get("/news").text()).contains("pile of 51");
        setClock("2026-10-08T12:00:01Z");
        assertThat(judge.signedIn("bo").get("/news").text()).doesNotContain("pile");
        assertThat(bo.get(ALL).text()).contains("pile of 51");
    }

    @Test
    void aTextIsBoundedAndCanBeRemoved() {
        assign("");
        teacher.post(ALL, json("{'text':' '}")).expect(422);
        teacher.post(ALL, json("{'text':'" + "x".repeat(2001) + "'}")).expect(422);
        teacher.post(ALL, json("{'text':'Wrong course'}")).expect(201);
        judge.signedIn("teacher")
                .form("/courses/algo/assignments/hw/announcements/1/remove")
                .expect(303);
        assertThat(ada.get(ALL).text()).doesNotContain("Wrong course");
    }
}
