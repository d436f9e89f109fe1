package stones.web.roster.people;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;
import stones.web.testing.TestJudge;

/** {@code LaunchTest} and {@code CampusSignInTest} try the other two ways in. */
@OnBothEngines
class DisabledAccountTest extends CourseTestBase {
    private static final String PEOPLE = "/api/v1/people/";
    private static final String DISABLE = "{\"disabled\":true}";

    private Client.Response signIn(String password) {
        anyone.get("/sign-in");
        return anyone.form("/sign-in", "login", "ada", "password", password);
    }

    @Test
    void everyWayInEndsAndTheWorkStays() {
        assign("");
        submit(ada, "a", "3").expect(201);
        List<String> grades = grades();
        Client browser = judge.signedIn("ada");
        String link = judge.activationLink("ada");
        judge.signedIn("teacher").form("/courses/algo/join-link", "cap", 5).expect(303);
        String joinLink = "/join/" + judge.query("select secret from join_link").get(0);
        admin.put(PEOPLE + "ada?dryRun=true", DISABLE).expect(200);
        ada.get(HW).expect(200);

        assertThat(admin.put(PEOPLE + "ada", DISABLE).expect(200).at("/disabled"))
                .isEqualTo("true");
        ada.get(HW).expect(401);
        browser.get("/account").expect(303);
        assertThat(browser.get(joinLink).expect(200).text()).contains("name=\"password\"");
        anyone.get(link).expect(404);
        admin.post(PEOPLE + "ada/link", "").expect(403);
        teacher.post(COURSE + "/members/ada/link", "").expect(403);
        assertThat(signIn("a wrong one").text()).doesNotContain("is disabled");
        assertThat(signIn(TestJudge.PASSWORD).expect(403).text()).contains("This account is disabled");
        assertThat(grades()).isEqualTo(grades).contains("50");
        assertThat(teacher.get(COURSE + "/audit").text()).contains("Disabled the account of ada.");

        admin.put(PEOPLE + "ada", json("{'disabled':false}")).expect(200);
        signIn(TestJudge.PASSWORD).expect(303);
        ada.get(HW).expect(401);
    }

    @Test
    void theLinksThatTheyIssuedEnd() {
        String link = teacher.post(COURSE + "/members/ada/link", "").at("/link");
        anyone.get(link).expect(200);
        admin.put(PEOPLE + "teacher", DISABLE).expect(200);
        anyone.get(link).expect(404);
    }

    @Test
    void neitherARosterNorAMergeBringsThemBack() {
        admin.put(PEOPLE + "ada", DISABLE).expect(200);
        teacher.upload(COURSE + "/roster", "list.csv", "login,name\nada,Ada Test\n")
                .expect(200);
        assertThat(teacher.post(COURSE + "/links.csv", "").expect(200).text())
                .contains("Bo Test")
                .doesNotContain("Ada Test");
        assertThat(judge.signedIn("teacher")
                        .form("/courses/algo/duplicates", "keep", "bo", "remove", "ada", "confirm", true)
                        .expect(409)
                        .text())
                .contains("ada is disabled");
    }

    @Test
    void theLastAdminIsNeverLockedOut() throws Exception {
        admin.put(PEOPLE + "admin", DISABLE).expect(409);
        admin.put(PEOPLE + "teacher", json("{'admin':true}")).expect(200);
        List<Client> admins = List.of(admin, teacher);
        List<String> logins = List.of("admin", "teacher");
        List<Integer> statuses = together(
                2, i -> admins.get(i).put(PEOPLE + logins.get(1 - i), DISABLE).status());
        assertThat(statuses).containsOnlyOnce(200);

        Client last = admins.get(statuses.indexOf(200));
        String login = logins.get(statuses.indexOf(200));
        last.put(PEOPLE + login, json("{'admin':false}")).expect(409);
        last.send("DELETE", PEOPLE + login + "?confirm=" + login, "").expect(409);
    }
}
