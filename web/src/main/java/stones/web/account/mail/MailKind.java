package stones.web.account.mail;

import java.time.Duration;
import stones.testcases.Words;

/** What the judge mails, and how long each link works. The subjects are fixed, so no header holds a user's text. */
public enum MailKind {
    INVITATION("Invitation", "Your account on Stones Judge", "/activate/", Duration.ofDays(14), """
            You are in the course "%3$s" on Stones Judge. Your login is %1$s

            Open this link to set your password:

            %2$s

            The link works once, for 14 days. Do not give it to anyone.
            """),
    RESET("Forgotten password", "Set a new password on Stones Judge", "/activate/", Duration.ofHours(1), """
            Someone asked for a new password on Stones Judge for your login, %1$s

            Open this link to set one:

            %2$s

            The link works once, for one hour. If you did not ask for it, do nothing. Your password stays as it is.
            """),
    CONFIRMATION("New address", "Confirm your address on Stones Judge", "/account/address/", Duration.ofDays(1), """
            Someone gave this address on Stones Judge for the login %1$s

            If that was you, open this link to confirm it:

            %2$s

            The link works once, for one day. If it was not you, do nothing.
            """);

    public final String title;
    final String subject;
    final Duration lifetime;
    private final String path;
    private final String text;

    MailKind(String title, String subject, String path, Duration lifetime, String text) {
        this.title = title;
        this.subject = subject;
        this.path = path;
        this.lifetime = lifetime;
        this.text = text;
    }

    String text(String login, String courseTitle, String judgeUrl, String secret) {
        return text.formatted(login, judgeUrl + path + secret, Words.line(courseTitle, 200));
    }
}
