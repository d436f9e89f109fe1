package stones.web.suite;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;

/** A suite in the database, without its cases. */
public record StoredSuite(@JsonIgnore long id, String name, int size, boolean practice, Instant createdAt) {}
