package stones.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.testcases.Limits;
import stones.web.testing.Client;
import stones.web.testing.ServerTestBase;

/** A body past its route's limit gets 413, with a message that names the limit. */
class BodyLimitTest extends ServerTestBase {
    private static final String PRACTICE = "/api/v1/practice/@classic/one-spare";
    private static final int ANSWER_BYTES = 16 * Limits.MIB;
    private static final int ROSTER_BYTES = 32 * Limits.MIB;

    private static Client sending(Client client, boolean chunked) {
        return chunked ? client.chunked() : client;
    }

    private static String padded(String text, int length) {
        return text + " ".repeat(length - text.length());
    }

    private static void assertSignedInPage(Client.Response refused, String limit) {
        assertThat(refused.expect(413).header("Content-Type")).startsWith("text/html");
        assertThat(refused.text())
                .contains("limit of " + limit, "<a href=\"/account\">Account</a>", "<a href=\"/people\">People</a>")
                .doesNotContain("href=\"/sign-in\"");
    }

    @Test
    void anAnswerHasUpTo16MiB() {
        assertThat(anyone.post("/api/v1/practice/@classic/corner", " ".repeat(ANSWER_BYTES + 1))
                        .expect(413)
                        .at("/detail"))
                .contains("16 MiB");
    }

    @Test
    void anUploadedSuiteHasUpTo64MiB() {
        assertThat(admin.upload("/api/v1/suites?name=s", "a", new byte[Limits.FILE_BYTES + 1])
                        .expect(413)
                        .at("/detail"))
                .contains("64 MiB");
    }

    @ParameterizedTest(name = "chunked: {0}")
    @ValueSource(booleans = {false, true})
    void aRawBodyIsTakenAtTheLimitAndRefusedOneBytePastIt(boolean chunked) {
        Client client = sending(admin, chunked);
        assertThat(client.post(PRACTICE, padded("3", ANSWER_BYTES)).expect(200).at("/verdict"))
                .isEqualTo("ACCEPTED");
        Client.Response refused =
                client.post(PRACTICE, padded("3", ANSWER_BYTES + 1)).expect(413);
        assertThat(refused.header("Content-Type")).isEqualTo("application/problem+json");
        assertThat(refused.at("/detail")).contains("limit of 16 MiB");
    }

    @ParameterizedTest(name = "chunked: {0}")
    @ValueSource(booleans = {false, true})
    void aRouteThatDeclaresNoLimitTakes1MiB(boolean chunked) {
        Client client = sending(admin, chunked);
        client.post("/api/v1/me/tokens", padded("{}", Limits.MIB)).expect(201);
        assertThat(client.post("/api/v1/me/tokens", padded("{}", Limits.MIB + 1))
                        .expect(413)
                        .at("/detail"))
                .contains("limit of 1 MiB");
    }

    @ParameterizedTest(name = "chunked: {0}")
    @ValueSource(booleans = {false, true})
    void aMultipartFileIsRefusedJustPastTheLimitAndFarPastIt(boolean chunked) {
        admin.post("/api/v1/courses", "{\"slug\":\"algo\",\"title\":\"Algorithms\"}")
                .expect(201);
        for (int excess : List.of(1, Limits.MIB)) {
            assertThat(sending(admin, chunked)
                            .upload("/api/v1/courses/algo/roster", "list.csv", padded("ada", ROSTER_BYTES + excess))
                            .expect(413)
                            .at("/detail"))
                    .contains("limit of 32 MiB");
        }
    }

    @ParameterizedTest(name = "chunked: {0}")
    @ValueSource(booleans = {false, true})
    void aFormPastTheLimitGetsAPageWithTheSignedInNavigation(boolean chunked) {
        Client person = sending(judge.signedIn("admin"), chunked);
        assertSignedInPage(person.form("/account/tokens", "label", "x".repeat(Limits.MIB)), "1 MiB");
    }

    @ParameterizedTest(name = "chunked: {0}")
    @ValueSource(booleans = {false, true})
    void aFormsFileIsTakenAtTheLimitAndPastItGetsAPageWithTheSignedInNavigation(boolean chunked) {
        Client person = sending(judge.signedIn("admin"), chunked);
        String page = "/practice/@classic/one-spare";
        assertThat(person.upload(page, "answer.txt", padded("3", ANSWER_BYTES))
                        .expect(200)
                        .text())
                .contains("<strong>Accepted");
        for (int excess : List.of(1, Limits.MIB)) {
            assertSignedInPage(person.upload(page, "answer.txt", padded("3", ANSWER_BYTES + excess)), "16 MiB");
        }
    }
}
