package stones.web.remote;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import stones.web.testing.MockServer;
import stones.web.testing.MockServer.Answer;

class RemoteClientTest {
    private static HttpRequest.Builder to(MockServer server) {
        return HttpRequest.newBuilder(URI.create(server.address()));
    }

    @Test
    void followsNoRedirect() throws IOException {
        try (MockServer server = new MockServer(call -> new Answer(302, "", "Location", "/other"))) {
            assertThatThrownBy(() -> RemoteClient.send(to(server)).json()).hasMessageContaining("status 302");
            assertThat(server.calls).hasSize(1);
        }
    }

    @Test
    void limitsTheSizeOfAReply() throws IOException {
        try (MockServer server = new MockServer(call -> Answer.html("x".repeat(17 << 20)))) {
            assertThatThrownBy(() -> RemoteClient.send(to(server))).hasMessageContaining("more than 16 MiB");
        }
    }

    @Test
    void givesUpOnAServerThatDoesNotAnswer() throws IOException {
        try (MockServer server = new MockServer(call -> new CompletableFuture<Answer>().get())) {
            assertThatThrownBy(() -> RemoteClient.send(to(server), Duration.ofMillis(100)))
                    .hasMessageContaining("did not answer in time");
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "http://lms.example.test",
                "http://localhost.example.test",
                "http://127.0.0.1.example.test",
                "https://a@lms.example.test",
                "https://a;b",
                "file:///x",
                "javascript:1",
                "lms.example.test",
                ""
            })
    void takesOnlyHttpsOrLoopback(String url) {
        assertThatThrownBy(() -> RemoteUrl.parse("It", url)).hasMessageContaining("https://");
    }
}
