package stones.web.course;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.time.ZoneId;

/** Deadlines are typed, and late days counted, in a course's time zone. */
public record Course(@JsonIgnore long id, String slug, String title, String timeZone) {
    public ZoneId zone() {
        return ZoneId.of(timeZone);
    }

    public String path() {
        return "/courses/" + slug;
    }
}
