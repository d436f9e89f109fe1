package stones.web.grading;

import java.time.Duration;
import java.time.Instant;
import org.jspecify.annotations.Nullable;

/** One student's own clock on a timed assignment. The start is null until they press Start. */
public record TimeLimit(Duration length, @Nullable Instant startedAt) {}
