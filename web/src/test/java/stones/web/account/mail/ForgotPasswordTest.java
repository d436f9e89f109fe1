package stones.web.account.mail;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.time.Duration;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;
import stones.web.testing.TestJudge;

/** A reset needs no staff, tells nothing, and goes only to an address that is the person's. */
@OnBothEngines
class ForgotPasswordTest extends MailTestBase {
    private static final String TEACHERS = "teacher@example.edu";

    @Test
    void aStudentSetsANewPasswordWithinAnHour() {
        Client before = judge.signedIn("ada");
        forget("Ada");
        pass(Duration.ofMinutes(61));
        anyone.get(mail.awaitLink(ADA, 1)).expect(404);
        forget("ada");
        before.get("/account").expect(200);
        activate(mail.awaitLink(ADA, 2)).get("/courses/algo").expect(200);
        before.get("/account").expect(303);
    }

    @Test
    void theReplyIsTheSameForEveryLoginAndAnAccountGetsThreeMailsAnHour() {
        assertThat(Stream.of("ada", "bo", "nobody", "(deleted)", "ada", "ada", "ada")
                        .map(this::forget)
                        .distinct())
                .hasSize(1);
        assertThat(mail.all()).hasSize(3);
        assertThat(judge.query("select address from mail")).containsExactly(ADA, ADA, ADA);
        pass(Duration.ofHours(1));
        forget("ada");
        assertThat(mail.to(ADA)).hasSize(4);
    }

    @Test
    void oneNetworkAddressMayAskOnlySoOften() {
        Client visitor = visitor();
        assertThat(IntStream.range(0, 40)
                        .mapToObj(i -> visitor.form("/forgot-password", "login", "nobody" + i)
                                .status()))
                .startsWith(IntStream.range(0, 30).mapToObj(i -> 303).toArray(Integer[]::new))
                .contains(429);
    }

    @Test
    void theLinkStartsWithTheConfiguredAddressWhateverTheRequestSays() throws IOException {
        judge.restartBehindProxy("", "127.0.0.1");
        Client visitor = visitor();
        String[] headers = {"Content-Type", "application/x-www-form-urlencoded", "X-Forwarded-Host", "other.example"};
        visitor.post("/forgot-password", "login=ada&csrf=" + visitor.csrf, headers)
                .expect(303);
        awaitSending();
        assertThat(mail.to(ADA).get(0)).contains("\n" + judge.address() + "/activate/");

        judge.restartBehindProxy("http://cs.example.edu/stones");
        forget("ada");
        assertThat(mail.to(ADA).get(1)).contains("\nhttp://cs.example.edu/stones/activate/");
    }

    @Test
    void aRosterGivesAnInstructorNobodyElsesAccount() {
        addOtherCourse();
        join("other", "rival", "instructor");
        join("other", "unlisted", "student");
        list("other", "listed", "listed@example.edu");
        list("other", "twin", "twin@example.edu");
        join("algo", "demoted", "instructor");
        changeMember("demoted", "{'role':'student'}");
        admin.post("/api/v1/people", json("{'login':'boss','admin':true}")).expect(201);
        join("algo", "campus", "student");
        judge.execute(
                "insert into oidc_identity (issuer, subject, account_id) select 'i', 's', id from account where login = 'campus'");
        String[] others = {"rival", "unlisted", "listed", "twin", "demoted", "boss", "campus"};
        Stream.of(others).forEach(login -> list("algo", login, TEACHERS));
        list("algo", "second", TEACHERS);
        judge.signedIn("admin")
                .form("/courses/algo/duplicates", "keep", "twin", "remove", "second", "confirm", true)
                .expect(303);

        assertThat(admin.post(INVITATIONS, "").expect(202).at("/queued")).isEqualTo("1");
        Client visitor = visitor();
        Stream.of(others)
                .forEach(login ->
                        visitor.form("/forgot-password", "login", login).expect(303));
        awaitSending();
        assertThat(mail.all()).hasSize(1);
        assertThat(mail.to(ADA)).hasSize(1);
    }

    @Test
    void aDisabledAccountGetsNoMailAndHoldsUpNobodyElses() {
        list("algo", "bo", "bo@example.edu");
        admin.put("/api/v1/people/ada", json("{'disabled':true}")).expect(200);
        forget("ada");
        assertThat(teacher.post(INVITATIONS, "").expect(202).text()).contains("Their account is disabled.");
        awaitSending();
        assertThat(mail.to(ADA)).isEmpty();
        assertThat(mail.to("bo@example.edu")).hasSize(1);
    }

    @Test
    void aLinkWorksOnlyWhileAllCoursesListItsAddress() {
        addOtherCourse();
        forget("ada");
        String link = mail.awaitLink(ADA, 1);
        list("other", "ada", "another@example.edu");
        anyone.get(link).expect(404);
        list("other", "ada", "Ada@Example.edu");
        anyone.get(link).expect(200);
    }

    @Test
    void aUsedLinkConfirmsItsAddressUntilStaffHandTheAccountOver() {
        teacher.post(INVITATIONS, "").expect(202);
        activate(mail.awaitLink(ADA, 1));
        list("algo", "ada", TEACHERS);
        changeMember("ada", "{'role':'instructor'}");
        forget("ada");
        anyone.get(mail.awaitLink(ADA, 2)).expect(200);

        activate(judge.activationLink("ada"));
        forget("ada");
        assertThat(mail.all()).hasSize(2);
    }

    @Test
    void anInstructorConfirmsAnAddressWithTheirPasswordAndTheirSignIn() {
        Client browser = judge.signedIn("teacher");
        browser.form("/account/address", "address", TEACHERS, "current", "wrong")
                .expect(422);
        browser.form("/account/address", "address", TEACHERS + ", " + ADA, "current", TestJudge.PASSWORD)
                .expect(422);
        browser.form("/account/address", "address", TEACHERS, "current", TestJudge.PASSWORD)
                .expect(303);
        String link = mail.awaitLink(TEACHERS, 1);
        judge.signedIn("bo").form(link).expect(404);
        anyone.get(link.replace("/account/address", "/activate")).expect(404);
        forget("teacher");
        assertThat(mail.all()).hasSize(1);

        browser.form(link).expect(303);
        forget("teacher");
        String reset = mail.awaitLink(TEACHERS, 2);
        anyone.get(reset).expect(200);

        browser.form("/account/password", "current", TestJudge.PASSWORD, "password", "another password")
                .expect(303);
        anyone.get(reset).expect(404);
        forget("teacher");
        assertThat(mail.all()).hasSize(2);
    }
}
