package stones.web.account.mail;

import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** A mail whose last try failed. It has a time at which it is due unless it was given up. */
public record FailedMail(
        MailKind kind,
        String login,
        String address,
        Instant createdAt,
        @Nullable Instant dueAt,
        String problem) {}
