package stones.web.roster.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.Map;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

/** {@link ForeignKeysTest} holds the export to the schema. */
@OnBothEngines
class PersonExportTest extends CourseTestBase {
    private Map<String, String> export(String login) throws IOException {
        return admin.get("/api/v1/people/" + login + "/export").expect(200).unzipped();
    }

    @Test
    void aStudentGetsTheirOwnWorkAndNoSecret() throws IOException {
        assign(DUE);
        Client browser = judge.signedIn("ada");
        judge.activationLink("ada");
        submit(ada, "a", DETOUR).expect(201);
        submit(bo, "a", "987654").expect(201);
        browser.form("/courses/algo/assignments/hw/submissions/1/question", "message", "Why is it long?")
                .expect(303);
        change("/extensions/ada", "{'extraAttempts':1,'reason':'Influenza'}");
        change("/extensions/bo", "{'extraAttempts':1,'reason':'Measles'}");
        changeMember("ada", "{'section':'Lab'}");

        Map<String, String> files = export("ada");
        assertThat(files).containsEntry("submission/1-answer.txt", DETOUR);
        assertThat(files.get("account.jsonl")).contains(json("'login':'ada','name':'Ada Test','admin':false"));
        assertThat(files.get("submission.jsonl"))
                .hasLineCount(1)
                .contains(json("'assignment':'algo/hw','case_name':'a'"), json("'received_at':'2026-10-01T12:00:00Z'"));
        assertThat(files.get("message.jsonl")).contains("Why is it long?");
        assertThat(files.get("audit-student.jsonl")).contains("Influenza");
        assertThat(files.get("audit-named.jsonl")).contains("Put ada");
        assertThat(files.toString())
                .doesNotContain("Bo Test", "987654", "Measles")
                .doesNotContain(
                        judge.query(
                                "select secret_hash from credential union select password_hash from account where login = 'ada'"));
    }

    @Test
    void anInstructorGetsTheirSuitesAndNothingOfTheirStudents() throws IOException {
        assign(DUE);
        teacher.post("/api/v1/suites?name=mine", "[[2,0]]").expect(201);
        change("/extensions/ada", "{'extraAttempts':1,'reason':'Influenza'}");
        change("/overrides/ada", "{'points':1,'reason':'Copied'}");
        teacher.post(COURSE + "/members/ada/link", "").expect(201);
        judge.signedIn("teacher")
                .upload("/courses/algo/roster", "new.csv", "login,name\ncy,Cy Test\n")
                .expect(200);

        Map<String, String> files = export("teacher");
        assertThat(files).containsValue("[[2,0]]");
        assertThat(files.get("audit-actor.jsonl")).contains("Created the assignment");
        assertThat(files.get("held_file.jsonl")).contains("new.csv");
        assertThat(files.toString())
                .doesNotContain("Influenza", "Copied", "Cy Test")
                .doesNotContainPattern("(?i)\\bada\\b");
    }

    @Test
    void moreRowsThanOneReadAreAllThere() throws IOException {
        assign("");
        submit(ada, "a", "3").expect(201);
        String columns = "assignment_id, account_id, revision_id, received_at, verdict, expect, answer";
        for (int i = 0; i < 9; i++) {
            judge.execute("insert into submission (" + columns + ") select " + columns + " from submission");
        }
        Map<String, String> files = export("ada");
        assertThat(files.get("submission.jsonl").lines()).hasSize(512).doesNotHaveDuplicates();
        assertThat(files.keySet())
                .filteredOn(path -> path.startsWith("submission/"))
                .hasSize(512);
    }
}
