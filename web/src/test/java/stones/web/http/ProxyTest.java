package stones.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URL;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stones.web.testing.Client;
import stones.web.testing.CourseTestBase;
import stones.web.testing.Crawl;
import stones.web.testing.TestJudge;

/** The judge works behind a proxy, also under a path. */
class ProxyTest extends CourseTestBase {
    private static final String URL = "https://cs.example.edu/stones";
    private static final String[] FORWARDED = {
        "X-Forwarded-For",
        "203.0.113.9, 192.0.2.7:51234",
        "X-Forwarded-Proto",
        "https",
        "X-Forwarded-Host",
        "judge.example.edu"
    };

    @Test
    void everyLinkStaysUnderThePrefix() throws IOException {
        assign("");
        submit(ada, "a", DETOUR).expect(201);
        List<Client> people = List.of(judge.signedIn("admin"), judge.signedIn("ada"));
        judge.restartBehindProxy(URL);

        for (Client person : people) {
            assertThat(Crawl.from(person, "/stones/"))
                    .hasSizeGreaterThan(15)
                    .filteredOn(Crawl::isPage)
                    .allSatisfy(page -> assertThat(page.text()).doesNotContainPattern("=\"/(?!stones/)"));
        }
        assertThat(teacher.post("/stones" + COURSE + "/links.csv", "").text()).contains(URL + "/activate/");
    }

    @Test
    void redirectsAndCookiesStayUnderThePrefix() throws IOException {
        judge.signedIn("ada");
        judge.restartBehindProxy(URL);
        assertThat(anyone.get("/stones/account").header("Location")).isEqualTo("/stones/sign-in?next=%2Faccount");
        anyone.get("/stones/sign-in");
        Client.Response entered =
                anyone.form("/stones/sign-in?next=%2Faccount", "login", "ada", "password", TestJudge.PASSWORD);
        assertThat(entered.header("Location")).isEqualTo("/stones/account");
        assertThat(entered.header("Set-Cookie")).contains("Path=/stones;", "Secure", "HttpOnly");
    }

    @ParameterizedTest(name = "the proxy sends \"{0}/\"")
    @ValueSource(strings = {"/stones", ""})
    void aRequestWorksWithThePrefixPassedOnOrCutOff(String sent) throws IOException {
        judge.restartBehindProxy(URL);
        assertThat(anyone.get(sent + "/").expect(200).text()).contains("href=\"/stones/practice/@classic\"");
        assertThat(anyone.get(sent + "/practice/@classic").expect(200).text())
                .contains("href=\"/stones/practice/@classic/one-spare\"", "href=\"/stones/assets/site.css\"");
        assertThat(anyone.get(sent + "/assets/site.css").expect(200).header("Content-Type"))
                .startsWith("text/css");
        assertThat(ada.get(sent + "/api/v1/courses").expect(200).at("/courses/0/slug"))
                .isEqualTo("algo");
        assertThat(anyone.get(sent + "/api/v1/courses").expect(401).header("Content-Type"))
                .isEqualTo("application/problem+json");
        assertThat(anyone.get(sent + "/account").expect(303).header("Location"))
                .isEqualTo("/stones/sign-in?next=%2Faccount");
    }

    @Test
    void aLinkInTheInstructionsGetsThePrefixUnlessItLeadsElsewhere() throws IOException {
        assign("'instructions':'[x](/practice/@classic) [y](https://example.org/notes)',");
        Client student = judge.signedIn("ada");
        judge.restartBehindProxy(URL);
        assertThat(student.get("/stones/courses/algo/assignments/hw")
                        .expect(200)
                        .text())
                .containsPattern("href=\"/stones/practice/@classic\"[^>]*>x</a>")
                .containsPattern("href=\"https://example.org/notes\"[^>]*>y</a>");
    }

    @ParameterizedTest
    @CsvSource({
        "10.0.0.0/8, http://127.0.0.1:, 127.0.0.1, false",
        "127.0.0.0/8, https://judge.example.edu/, 192.0.2.7, true"
    })
    void forwardedHeadersCountOnlyFromATrustedProxy(String trusted, String base, String client, boolean secure)
            throws IOException {
        judge.signedIn("ada");
        judge.restartBehindProxy("", trusted);
        assertThat(admin.post("/api/v1/people/bo/link", "", FORWARDED).at("/link"))
                .startsWith(base);
        anyone.get("/sign-in");
        Client.Response entered = anyone.post(
                        "/sign-in", "login=ada&password=correct+horse&csrf=" + anyone.csrf, FORWARDED)
                .expect(303);
        assertThat(entered.header("Set-Cookie").contains("Secure")).isEqualTo(secure);
        assertThat(judge.query("select label from credential order by id desc limit 1"))
                .containsExactly(client);
    }
}
