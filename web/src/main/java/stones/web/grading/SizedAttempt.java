package stones.web.grading;

import org.jspecify.annotations.Nullable;

/** An attempt with the count that it states or the length of its solution. The size is null if it has neither. */
public record SizedAttempt(
        long student, Attempt attempt, @Nullable Long size) {}
