package stones.web.account.mail;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.mail.Message;
import jakarta.mail.MessagingException;
import jakarta.mail.SendFailedException;
import jakarta.mail.Session;
import jakarta.mail.Transport;
import jakarta.mail.internet.MimeMessage;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.URLDecoder;
import java.util.List;
import java.util.Optional;
import java.util.Properties;
import org.apache.commons.lang3.exception.ExceptionUtils;
import org.jspecify.annotations.Nullable;
import stones.testcases.BadInputException;
import stones.testcases.Words;
import stones.web.account.Addresses;
import stones.web.common.remote.RemoteUrl;

/** The SMTP server through which the judge sends. */
public final class MailServer {
    private static final String TIMEOUT_MILLIS = "20000";

    /** It is final if the server has refused the recipient for good. */
    record Failure(String problem, boolean isFinal) {}

    private final Session session;
    private final @Nullable String user;
    private final @Nullable String password;

    MailServer(URI url, String from, boolean requiresTls) {
        boolean startsWithTls = url.getScheme().equals("smtps");
        int usualPort = startsWithTls ? 465 : requiresTls ? 587 : 25;
        Properties settings = new Properties();
        settings.setProperty("mail.from", from);
        settings.setProperty("mail.smtp.host", url.getHost());
        settings.setProperty("mail.smtp.port", String.valueOf(url.getPort() < 0 ? usualPort : url.getPort()));
        settings.setProperty("mail.smtp.ssl.enable", String.valueOf(startsWithTls));
        settings.setProperty("mail.smtp.starttls.required", String.valueOf(requiresTls && !startsWithTls));
        settings.setProperty("mail.smtp.ssl.checkserveridentity", "true");
        // A mail that the server has taken is sent, however the connection then ends.
        settings.setProperty("mail.smtp.quitwait", "false");
        for (String timeout : List.of("connectiontimeout", "timeout", "writetimeout")) {
            settings.setProperty("mail.smtp." + timeout, TIMEOUT_MILLIS);
        }
        session = Session.getInstance(settings);
        String[] account =
                url.getRawUserInfo() == null ? null : url.getRawUserInfo().split(":", 2);
        user = account == null ? null : decode(account[0]);
        password = account == null ? null : decode(account[1]);
    }

    /** No message repeats the URL, since it may hold a password. */
    public static MailServer at(String text, String from) {
        String sender = Addresses.parse(from)
                .orElseThrow(() -> new BadInputException(
                        "--mail-from must be an address like judge@example.edu, not " + Words.quote(from) + "."));
        try {
            URI url = new URI(text);
            if (text.matches("smtps?://([^/?#:@]+:[^/?#@]+@)?[^/?#@]+/?")
                    && url.getHost() != null
                    && url.getPort() <= 65_535) {
                return new MailServer(url, sender, !RemoteUrl.isLoopback(url));
            }
        } catch (URISyntaxException e) {
            // It is refused below, like any other text that is no such URL.
        }
        throw new BadInputException("--smtp must be like smtp://HOST:PORT or smtps://USER:PASSWORD@HOST:PORT."
                + " Percent-encode the signs in the user and the password, such as %40 for @.");
    }

    /** A plus sign stands for a space only in a form. */
    private static String decode(String text) {
        return URLDecoder.decode(text.replace("+", "%2B"), UTF_8);
    }

    /** Returns empty once the server has taken the mail. */
    Optional<Failure> send(String address, String subject, String text) {
        try {
            MimeMessage message = new MimeMessage(session);
            message.setFrom();
            message.setRecipients(Message.RecipientType.TO, address);
            message.setSubject(subject);
            message.setHeader("Auto-Submitted", "auto-generated");
            message.setText(text, UTF_8.name());
            Transport.send(message, user, password);
            return Optional.empty();
        } catch (MessagingException e) {
            boolean isFinal = e instanceof SendFailedException refused
                    && refused.getInvalidAddresses() != null
                    && refused.getInvalidAddresses().length > 0;
            Throwable cause = ExceptionUtils.getRootCause(e);
            String reason = e.getMessage() + (cause.equals(e) ? "" : ": " + cause.getMessage());
            return Optional.of(
                    new Failure("The mail server did not take it. " + Words.line(reason.strip(), 300), isFinal));
        }
    }
}
