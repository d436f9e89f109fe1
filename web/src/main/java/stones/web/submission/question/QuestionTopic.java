package stones.web.submission.question;

import org.jspecify.annotations.Nullable;

/** What one student's question is about: a submission of theirs, or else the assignment. */
public record QuestionTopic(
        long assignment, long student, @Nullable Long submission) {}
