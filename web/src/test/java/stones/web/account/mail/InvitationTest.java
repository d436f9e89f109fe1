package stones.web.account.mail;

import static org.assertj.core.api.Assertions.assertThat;

import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.time.Duration;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;

/** Invitations wait in the database, reach a real SMTP server, and are tried again. */
@OnBothEngines
class InvitationTest extends MailTestBase {
    @Test
    void aMemberWithAnAddressGetsALinkOfWhichOnlyTheHashIsStored() throws MessagingException {
        teacher.put(COURSE, json("{'title':'Gr\u00f6\u00dfe =?utf-8?q?x?= %s'}"))
                .expect(200);
        Client.Response preview = teacher.post(INVITATIONS + "?dryRun=true", "").expect(200);
        assertThat(preview.at("/queued")).isEqualTo("1");
        assertThat(preview.json().findValuesAsText("login")).containsExactly("admin", "bo", "teacher");
        assertThat(judge.query("select 1 from mail")).isEmpty();

        assertThat(teacher.post(INVITATIONS, "").expect(202).json()).isEqualTo(preview.json());
        String link = mail.awaitLink(ADA, 1);
        assertThat(mail.to(ADA).get(0)).contains("\"Gr\u00f6\u00dfe =?utf-8?q?x?= %s\"", "login is ada");
        MimeMessage message = mail.all().get(0);
        assertThat(Collections.list(message.getAllHeaderLines()))
                .contains("From: judge@example.edu", "To: " + ADA, "Subject: Your account on Stones Judge");
        assertThat(judge.query("select secret_hash || label from credential union select address || problem from mail"))
                .noneMatch(stored -> stored.contains(link.substring("/activate/".length())));

        activate(link).get("/courses/algo").expect(200);
        anyone.get(link).expect(404);
        assertThat(teacher.post(INVITATIONS, "").expect(202).at("/queued")).isEqualTo("0");
    }

    @Test
    void mailOutlastsAnOutageAndARestartWhileStaffSeeWhy() throws IOException {
        inviteWithAWrongPassword();
        assertThat(judge.query("select 1 from credential where kind = 'LINK' and label <> ''"))
                .isEmpty();
        assertThat(admin.get("/metrics").text()).contains("stones_mail_waiting 1.0");
        assertThat(teacher.post(INVITATIONS, "").expect(202).at("/queued")).isEqualTo("0");
        join("algo", "helper", "assistant");
        Client assistant = judge.signedIn("helper");
        assertThat(assistant.get("/courses/algo/members").text()).contains("1 mail could not be sent");
        assertThat(assistant.get("/courses/algo/invitations").text())
                .contains(ADA, "535", "Will be tried again")
                .doesNotContain("wrong-secret");
        assertThat(judge.signedIn("admin").get("/mail").text()).contains(ADA, "535");

        judge.restartWithMail(mail.url().replace("//", "//judge%40example.edu:a+b%3A@"));
        pass(Duration.ofSeconds(2));
        anyone.get(mail.awaitLink(ADA, 1)).expect(200);
        awaitSending();
        assertThat(admin.get("/metrics").text()).contains("stones_mail_waiting 0.0");
        assertThat(assistant.get("/courses/algo/members").text()).doesNotContain("could not be sent");
    }

    @Test
    void theLastTryGivesUpAndStaffCanSendAgain() throws IOException {
        inviteWithAWrongPassword();
        judge.execute("update mail set tries = 99");
        pass(Duration.ofSeconds(2));
        awaitSending();
        Client browser = judge.signedIn("teacher");
        assertThat(browser.get("/courses/algo/invitations").text()).contains("Not sent", "It was tried 100 times.");

        judge.restartWithMail(mail.url());
        browser.form("/courses/algo/invitations").expect(303);
        mail.awaitLink(ADA, 1);
        assertThat(browser.get("/courses/algo/invitations").text()).doesNotContain("Not sent");
    }

    @Test
    void aWaitingInvitationIsCheckedAgainWhenItIsSent() throws IOException {
        list("algo", "bo", "bo@example.edu");
        inviteWithAWrongPassword();
        teacher.send("DELETE", COURSE + "/members/bo", "").expect(204);
        changeMember("ada", "{'role':'instructor'}");
        judge.restartWithMail(mail.url());
        pass(Duration.ofSeconds(2));
        awaitSending();
        assertThat(mail.all()).isEmpty();
        assertThat(judge.signedIn("teacher").get("/courses/algo/invitations").text())
                .contains("changed before it was sent");
    }

    @Test
    void droppingAMemberOrCorrectingTheirAddressEndsTheMailedLink() {
        list("algo", "bo", "bo@example.edu");
        teacher.post(INVITATIONS, "").expect(202);
        List<String> links = List.of(mail.awaitLink(ADA, 1), mail.awaitLink("bo@example.edu", 1));
        links.forEach(link -> anyone.get(link).expect(200));
        list("algo", "ada", "ada.test@example.edu");
        teacher.send("DELETE", COURSE + "/members/bo", "").expect(204);
        links.forEach(link -> anyone.get(link).expect(404));
    }

    @Test
    void requestsThatComeTogetherQueueOneMailEach() throws Exception {
        inviteWithAWrongPassword();
        IntStream.range(0, 3).forEach(i -> list("algo", "s" + i, "s" + i + "@example.edu"));
        assertThat(together(4, i -> teacher.post(INVITATIONS, "").expect(202).at("/queued")))
                .containsExactlyInAnyOrder("3", "0", "0", "0");
    }

    private void inviteWithAWrongPassword() throws IOException {
        mail.server().setUser("judge@example.edu", "a+b:");
        judge.restartWithMail(mail.url().replace("//", "//judge%40example.edu:wrong-secret@"));
        teacher.post(INVITATIONS, "").expect(202);
        await(() -> judge.query("select 1 from mail where tries = 0").isEmpty());
    }
}
