package stones.web.assignment.announcement;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.Instant;

public record Announcement(@JsonIgnore long id, String text, Instant postedAt) {}
