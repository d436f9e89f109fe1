package stones.web.http;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import stones.web.testing.Client;
import stones.web.testing.ServerTestBase;

/** A browser can keep an asset, and ask whether it has changed. */
class AssetsTest extends ServerTestBase {
    private static void assertUsualHeaders(Client.Response reply) {
        assertThat(reply.header("Content-Security-Policy"))
                .isEqualTo(
                        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; "
                                + "form-action 'self'; base-uri 'none'; frame-ancestors 'none'");
        assertThat(reply.header("X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(reply.header("Referrer-Policy")).isEqualTo("same-origin");
        assertThat(reply.header("Cache-Control")).isEqualTo("private, no-cache");
        assertThat(reply.header("X-Request-Id")).isNotBlank();
    }

    @Test
    void anAssetHasAnETagAndAnswers304ToIt() {
        Client.Response first = anyone.get("/assets/site.css").expect(200);
        assertThat(first.header("Content-Type")).startsWith("text/css");
        assertThat(first.header("ETag")).matches("(W/)?\".+\"");
        assertUsualHeaders(first);

        Client.Response again = anyone.send("GET", "/assets/site.css", "", "If-None-Match", first.header("ETag"))
                .expect(304);
        assertThat(again.bytes()).isEmpty();
        assertThat(again.header("ETag")).isEqualTo(first.header("ETag"));
        assertThat(again.header("X-Request-Id")).isNotEqualTo(first.header("X-Request-Id"));
        assertUsualHeaders(again);
    }

    @Test
    void anotherETagGetsTheWholeAsset() throws IOException {
        String other = anyone.get("/assets/icon.svg").expect(200).header("ETag");
        assertThat(anyone.send("GET", "/assets/site.css", "", "If-None-Match", other)
                        .expect(200)
                        .bytes())
                .isEqualTo(Files.readAllBytes(Path.of("src/main/resources/stones/assets/site.css")));
    }
}
