package stones.web.account.mail;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.URI;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import stones.testcases.BadInputException;
import stones.web.account.Addresses;
import stones.web.testing.Mailboxes;

class MailServerTest {
    private static final String FROM = "judge@example.edu";

    @RegisterExtension
    final Mailboxes mail = new Mailboxes();

    @Test
    void whereTlsIsRequiredAServerWithoutItGetsNothing() {
        MailServer server = new MailServer(URI.create(mail.url()), FROM, true);
        assertThat(server.send("ada@example.edu", "Subject", "Text")
                        .orElseThrow()
                        .problem())
                .contains("STARTTLS is required");
        assertThat(mail.all()).isEmpty();
    }

    @Test
    void aServerWithAnUnknownCertificateGetsNothing() {
        ServerSetup setup = new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTPS);
        setup.setServerStartupTimeout(60_000);
        GreenMail secure = new GreenMail(setup);
        secure.start();
        try {
            MailServer server =
                    MailServer.at("smtps://127.0.0.1:" + secure.getSmtps().getPort(), FROM);
            assertThat(server.send("ada@example.edu", "Subject", "Text")
                            .orElseThrow()
                            .problem())
                    .contains("certif");
            assertThat(secure.getReceivedMessages()).isEmpty();
        } finally {
            secure.stop();
        }
    }

    /** GreenMail refuses no recipient, so this server gives the replies of RFC 5321 from a list. */
    @ParameterizedTest
    @CsvSource({"550 No such user, true", "450 Try again later, false"})
    void onlyARecipientWhoIsRefusedForGoodEndsTheTries(String reply, boolean isFinal) throws IOException {
        try (ServerSocket listener = new ServerSocket(0, 1, InetAddress.getByName("127.0.0.1"))) {
            MailServer server = MailServer.at("smtp://127.0.0.1:" + listener.getLocalPort(), FROM);
            CompletableFuture<MailServer.Failure> failure = CompletableFuture.supplyAsync(
                    () -> server.send("ada@example.edu", "Subject", "Text").orElseThrow());
            listener.setSoTimeout(60_000);
            try (Socket client = listener.accept()) {
                String replies = "220 Ready\r\n250 Hello\r\n250 Sender\r\n" + reply + "\r\n250 Reset\r\n";
                client.getOutputStream().write(replies.getBytes(UTF_8));
                assertThat(failure.join().problem()).contains(reply);
                assertThat(failure.join().isFinal()).isEqualTo(isFinal);
            }
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "localhost",
                "http://judge:secret@localhost",
                "smtp://secret@localhost",
                "smtp://judge@example.edu:secret@localhost",
                "smtp://judge:secret%@localhost",
                "smtp://judge:secret@localhost:99999",
                "smtp://judge:secret@localhost?tls=false"
            })
    void aBadUrlIsRefusedWithoutShowingItsPassword(String url) {
        assertThatThrownBy(() -> MailServer.at(url, FROM))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("--smtp must be like")
                .hasMessageNotContaining("secret");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "ada",
                "ada@example.edu,bo@example.edu",
                "ada@example.edu\r\nBcc: bo@example.edu",
                "Ada <ada@example.edu>",
                "\"bo@example.org\"@example.edu",
                "bo%example.org@example.edu",
                "=?utf-8?q?bo=40example.org?=@example.edu",
                "\u0131da@example.edu"
            })
    void onlyOnePlainAddressIsAnAddress(String text) {
        assertThat(Addresses.parse(text)).isEmpty();
    }
}
