package stones.web.suite;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.OnBothEngines;
import stones.web.testing.ServerTestBase;

/** Staff upload, generate, download and delete suites through the API. */
@OnBothEngines
class SuiteApiTest extends ServerTestBase {
    private static final String MISPRINT = "[[1,1,0],[1,1,1],[1,2,1]]\n3\n[[9,0,0],[0,0,0],[0,0,0]]\n12\n[[2,1]]\n";

    @Test
    void nothingIsStoredUntilTheCorrectionsAreAccepted() {
        Client.Response refused =
                admin.upload("/api/v1/suites?name=s", "t.txt", MISPRINT).expect(422);
        assertThat(refused.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(refused.json().get("problems").findValuesAsText("line")).containsExactly("3", "5");
        assertThat(refused.at("/problems/0/message")).contains("states 12, but it takes 18");
        admin.upload("/api/v1/suites?name=s&fix=true&dryRun=true", "t.txt", MISPRINT)
                .expect(200);
        assertThat(admin.get("/api/v1/suites").json().get("suites")).isEmpty();

        admin.upload("/api/v1/suites?name=s&fix=true", "t.txt", MISPRINT).expect(201);
        admin.upload("/api/v1/suites?name=s&fix=true", "t.txt", MISPRINT).expect(409);
        assertThat(admin.get("/api/v1/suites/s").json().findValuesAsText("expected"))
                .containsExactly("3", "18");
        anyone.get("/api/v1/practice/s").expect(404);
    }

    @Test
    void aDownloadedZipCanBeUploadedAgain() {
        admin.upload("/api/v1/suites?name=s&fix=true", "t.txt", MISPRINT).expect(201);
        byte[] zip = admin.get("/api/v1/suites/s?format=zip").bytes();
        assertThat(admin.upload("/api/v1/suites?name=again", "s.zip", zip)
                        .expect(201)
                        .json()
                        .findValuesAsText("stated"))
                .containsExactly("3", "18");
    }

    @Test
    void aDeletedSuiteIsGone() {
        admin.post("/api/v1/suites?name=s", "[[2,0]]").expect(201);
        admin.send("DELETE", "/api/v1/suites/s", "").expect(204);
        admin.get("/api/v1/suites/s").expect(404);
    }

    @Test
    void aGeneratedSuiteHasTheNumberOfCasesAskedFor() {
        assertThat(admin.post("/api/v1/generate?name=g", "{\"family\":\"traps\",\"rows\":4,\"columns\":4,\"count\":3}")
                        .expect(201)
                        .json()
                        .get("cases"))
                .hasSize(3);
    }

    @Test
    void aNameThatIsNoSlugIsRefused() {
        admin.upload("/api/v1/suites?name=No%20Slug", "a", "[[1]]").expect(422);
    }
}
