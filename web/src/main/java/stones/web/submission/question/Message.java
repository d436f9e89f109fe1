package stones.web.submission.question;

import java.time.Instant;

/** One message of a question. Staff may close a question without any text. */
public record Message(boolean fromStaff, boolean closes, boolean unread, Instant madeAt, String text) {}
