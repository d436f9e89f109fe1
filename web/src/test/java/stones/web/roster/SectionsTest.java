package stones.web.roster;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** Staff narrow their lists to a section, and an instructor can give assistants more to do. */
@OnBothEngines
class SectionsTest extends CourseTestBase {
    @Test
    void rosterGradebookAndStatisticsCanBeNarrowed() {
        assign("");
        changeMember("ada", "{'section':'A & B'}");
        String filter = "?section=A+%26+B";
        assertThat(teacher.get(COURSE + "/members" + filter).json().findValuesAsText("login"))
                .containsExactly("ada");
        assertThat(teacher.get(COURSE + "/gradebook.csv" + filter).text())
                .contains("ada")
                .doesNotContain("bo,");
        assertThat(teacher.get(HW + "/statistics" + filter).at("/students")).isEqualTo("1");
        teacher.get(HW + "/statistics?section=C").expect(422);
        assertThat(changeMember("ada", "{'section':null}").at("/section")).isEmpty();
    }

    @Test
    void aTrustedAssistantExtendsAndIssuesLinksForStudentsOnly() {
        assign(DUE);
        Client assistant = join("algo", "tam", "assistant");
        join("algo", "tom", "assistant");
        teacher.put(COURSE, json("{'trustAssistants':true}")).expect(200);

        assistant.put(HW + "/extensions/ada", json("{'extraAttempts':1}")).expect(200);
        String link =
                assistant.post(COURSE + "/members/bo/link", "").expect(201).at("/link");
        anyone.get(link).expect(200);
        assistant.post(COURSE + "/members/tom/link", "").expect(403);
        assistant.post(COURSE + "/members/teacher/link", "").expect(403);
        assistant.put(HW + "/overrides/ada", json("{'points':1,'reason':'x'}")).expect(403);

        teacher.put(COURSE, json("{'trustAssistants':false}")).expect(200);
        assistant.put(HW + "/extensions/ada", json("{'extraAttempts':2}")).expect(403);
        anyone.get(link).expect(404);
    }
}
