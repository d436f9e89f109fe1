package stones.web.course;

import java.time.Instant;

/** Who changed what. Students read the entries about their assignments, to see why a grade changed. */
public record AuditEntry(Instant madeAt, String actor, String assignment, String student, String summary) {}
