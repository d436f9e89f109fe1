package stones.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import stones.web.http.Site;
import stones.web.store.Databases;

class ProxyTest extends CourseTest {
    private static final String URL = "https://cs.example.edu/stones";
    private static final String[] FORWARDED = {
        "X-Forwarded-For",
        "203.0.113.9, 192.0.2.7",
        "X-Forwarded-Proto",
        "https",
        "X-Forwarded-Host",
        "judge.example.edu"
    };

    @Test
    void everyLinkAndCookieStaysUnderThePrefix() throws IOException {
        assign("");
        submit(ada, "a", DETOUR).expect(201);
        List<Client> people = List.of(judge.signedIn("admin"), judge.signedIn("ada"));
        judge.restart(new Site(URL, List.of()));

        for (Client person : people) {
            assertThat(Crawl.from(person, "/stones/"))
                    .hasSizeGreaterThan(15)
                    .filteredOn(Crawl::isPage)
                    .allSatisfy(page -> assertThat(page.text()).doesNotContainPattern("=\"/(?!stones/)"));
        }
        assertThat(teacher.post("/stones" + COURSE + "/links.csv", "").text()).contains(URL + "/activate/");
        assertThat(anyone.get("/stones/account").header("Location")).isEqualTo("/stones/sign-in?next=%2Faccount");
        anyone.get("/stones/sign-in");
        Client.Response entered =
                anyone.form("/stones/sign-in?next=%2Faccount", "login", "ada", "password", TestJudge.PASSWORD);
        assertThat(entered.header("Location")).isEqualTo("/stones/account");
        assertThat(entered.header("Set-Cookie")).contains("Path=/stones;", "Secure", "HttpOnly");
    }

    @ParameterizedTest
    @CsvSource({
        "10.0.0.0/8, http://127.0.0.1:, 127.0.0.1, false",
        "127.0.0.0/8, https://judge.example.edu/, 192.0.2.7, true"
    })
    void forwardedHeadersCountOnlyFromATrustedProxy(String trusted, String base, String client, boolean secure)
            throws IOException {
        judge.signedIn("ada");
        judge.restart(new Site("", List.of(trusted)));
        assertThat(admin.post("/api/v1/people/bo/link", "", FORWARDED).at("/link"))
                .startsWith(base);
        anyone.get("/sign-in");
        Client.Response entered = anyone.post(
                        "/sign-in", "login=ada&password=correct+horse&csrf=" + anyone.csrf, FORWARDED)
                .expect(303);
        assertThat(entered.header("Set-Cookie").contains("Secure")).isEqualTo(secure);
        assertThat(Databases.query(judge.database, "select label from credential order by id desc limit 1"))
                .containsExactly(client);
    }
}
