package stones.web.account.mail;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import java.net.URI;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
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
