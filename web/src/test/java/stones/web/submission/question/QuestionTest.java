package stones.web.submission.question;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;

@OnBothEngines
class QuestionTest extends CourseTestBase {
    private static final String RECEIPT = "/courses/algo/assignments/hw/submissions/1";

    @Test
    void aStudentWhoMissedAQuizAsksAndIsToldOfTheReplyUntilTheyReadIt() {
        assign(DUE + "'minutes':30,");
        setClock("2026-10-06T12:00:00Z");
        String question = "/courses/algo/assignments/hw/students/ada/question";
        ada = judge.signedIn("ada");
        Client staff = judge.signedIn("teacher");
        assertThat(ada.get("/courses/algo/assignments/hw").text()).contains(question);
        ada.form(question, "message", "I was ill.").expect(303);
        judge.signedIn("bo").get(question).expect(403);
        assertThat(staff.get("/courses/algo/questions").text()).contains("<bdi>Ada Test</bdi>:</strong> I was ill.");
        assertThat(ada.get("/courses").text()).doesNotContain("New reply");

        staff.form(question, "message", "Sit it on Friday.").expect(303);
        staff.form(question, "close", true).expect(303);
        assertThat(staff.get("/courses/algo/questions").text()).contains("<bdi>Staff</bdi>:");
        staff.get(question).expect(200);
        assertThat(ada.get("/courses").text()).contains("New reply", question);
        assertThat(ada.get(question).text()).contains("Sit it on Friday.");
        assertThat(ada.get("/courses").text()).doesNotContain("New reply");
    }

    @Test
    void aQuestionGoesFromOpenToClosedAndOnlyItsAskerSeesIt() {
        assign("'feedback':'receipt',");
        submit(ada, "a", "4").expect(201);
        ada = judge.signedIn("ada");
        bo = judge.signedIn("bo");
        Client staff = judge.signedIn("teacher");

        bo.form(RECEIPT + "/question", "message", "Mine?").expect(404);
        ada.form(RECEIPT + "/question", "message", " ").expect(422);
        assertThat(ada.form(RECEIPT + "/question", "message", "long ".repeat(500))
                        .expect(422)
                        .text())
                .contains("long long");
        ada.form(RECEIPT + "/question", "message", "Did it arrive?", "close", true)
                .expect(303);
        assertThat(staff.get("/courses/algo/questions").text()).contains("Did it arrive?", "Waiting for staff");
        assertThat(staff.get(RECEIPT).text()).contains("Do not tell them the verdict");

        assertThat(staff.follow(staff.form(RECEIPT + "/question", "message", "It did.", "close", true))
                        .text())
                .contains("Closed")
                .doesNotContain("Waiting for staff");
        assertThat(ada.get(RECEIPT).text()).contains("It did.").doesNotContain("Wrong count");
        admin.send("DELETE", "/api/v1/people/ada?confirm=ada", "").expect(200);
        assertThat(judge.query("select text from message")).isEmpty();
    }
}
