package stones.web.testing;

import com.icegreen.greenmail.util.GreenMail;
import com.icegreen.greenmail.util.ServerSetup;
import jakarta.mail.MessagingException;
import jakarta.mail.internet.MimeMessage;
import java.io.IOException;
import java.net.URI;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A real SMTP server on loopback, for one test. It takes mail for any address. */
public final class Mailboxes implements BeforeEachCallback, AfterEachCallback {
    private GreenMail server;

    @Override
    public void beforeEach(ExtensionContext context) {
        ServerSetup setup = new ServerSetup(0, "127.0.0.1", ServerSetup.PROTOCOL_SMTP);
        setup.setServerStartupTimeout(60_000);
        server = new GreenMail(setup);
        server.start();
    }

    @Override
    public void afterEach(ExtensionContext context) {
        server.stop();
    }

    public GreenMail server() {
        return server;
    }

    public String url() {
        return "smtp://127.0.0.1:" + server.getSmtp().getPort();
    }

    public List<MimeMessage> all() {
        return List.of(server.getReceivedMessages());
    }

    /** The text of each mail that was delivered to this address, oldest first. */
    public List<String> to(String address) {
        return server.findReceivedMessages(user -> user.getEmail().equals(address), mail -> true)
                .map(Mailboxes::text)
                .toList();
    }

    /** Waits for the mail of this number to an address, counted from 1, and returns the path of its link. */
    public String awaitLink(String address, int number) {
        ServerTestBase.await(() -> to(address).size() >= number);
        return Stream.of(to(address).get(number - 1).split("\\s+"))
                .filter(word -> word.startsWith("http"))
                .map(link -> URI.create(link).getPath())
                .findFirst()
                .orElseThrow();
    }

    private static String text(MimeMessage mail) {
        try {
            return (String) mail.getContent();
        } catch (IOException | MessagingException e) {
            throw new IllegalStateException(e);
        }
    }
}
