package stones.web.roster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.OnBothEngines;
import stones.web.testing.TestJudge;

@OnBothEngines
class JoinLinkTest extends CourseTestBase {
    private static final String PAGE = "/courses/algo/join-link";

    private String turnOn(int cap) {
        teacher = judge.signedIn("teacher");
        return teacher.follow(teacher.form(PAGE, "cap", cap)).text().replaceAll("(?s).*(/join/\\w+).*", "$1");
    }

    private static Client.Response joinBy(Client browser, String link, String name) {
        browser.get(link);
        return browser.form(link, "name", name, "password", TestJudge.PASSWORD, "login", "wanted");
    }

    @Test
    void theCapHoldsWhenManyJoinAtOnce() throws Exception {
        String link = turnOn(2);
        List<Integer> statuses =
                together(4, i -> joinBy(anyone.at(judge), link, "Guest " + i).status());
        assertThat(statuses).containsExactlyInAnyOrder(303, 303, 409, 409);
        assertThat(judge.query("select login from account where name like 'Guest%'"))
                .hasSize(2)
                .allMatch(login -> login.startsWith("guest-"));
    }

    @Test
    void assistantsRenameAndRemoveGuestsWhoThenStayOut() {
        String link = turnOn(5);
        Client assistant = join("algo", "tam", "assistant");
        Client guest = anyone.at(judge);
        joinBy(guest, link, "ADA test").expect(409);
        joinBy(guest, link, "Rude").expect(303);
        String member = COURSE + "/members/"
                + judge.query("select login from account where name = 'Rude'").get(0);

        assertThat(assistant.put(member, json("{'name':'Polite'}")).expect(200).at("/name"))
                .isEqualTo("Polite");
        assistant.put(member, json("{'role':'instructor'}")).expect(403);
        assistant.send("DELETE", member, "").expect(204);
        joinBy(guest, link, "Back").expect(403);
    }

    @Test
    void aLinkThatWasTurnedOffStaysDead() {
        String link = turnOn(5);
        teacher.form(PAGE, "off", true).expect(303);
        assertThat(turnOn(5)).isNotEqualTo(link);
        anyone.get(link).expect(404);
    }
}
