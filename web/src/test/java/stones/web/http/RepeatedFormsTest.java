package stones.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.ServerTestBase;
import stones.web.testing.TestJudge;

class RepeatedFormsTest extends ServerTestBase {
    @Test
    void settingAPasswordTwiceAtOnceSucceedsTwice() throws Exception {
        String link = judge.activationLink("admin");
        anyone.get(link).expect(200);
        List<Client> clicks = List.of(anyone.at(judge), anyone.at(judge));
        together(
                2, i -> clicks.get(i).form(link, "password", TestJudge.PASSWORD).expect(303));
        clicks.forEach(click -> click.get("/account").expect(200));
    }

    @Test
    void storingASuiteTwiceSucceedsTwice() {
        Client person = judge.signedIn("admin");
        String preview = person.form("/suites", "text", "[[2,0]]").expect(303).header("Location");
        Client.Response page;
        do {
            page = person.get(preview);
        } while (!page.header("Refresh").isEmpty());
        person.form(preview, "name", "one").expect(303);
        assertThat(person.form(preview, "name", "one").expect(303).header("Location"))
                .isEqualTo("/suites/one");
    }

    @Test
    void aReloadShowsTheSameTokenAndANewPageMakesAnother() {
        Client person = judge.signedIn("admin");
        Function<Client, String> create = client -> client.form("/account/tokens", "label", "script")
                .expect(200)
                .text()
                .replaceFirst("(?s).*data-copy=\"(\\w+)\".*", "$1");
        Client reload = person.at(judge);
        String token = create.apply(person);
        assertThat(create.apply(reload)).isEqualTo(token);
        assertThat(create.apply(person)).isNotEqualTo(token);
        assertThat(judge.query("select 1 from credential where label = 'script'"))
                .hasSize(2);
    }
}
