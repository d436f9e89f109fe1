package stones.web.assignment;

import java.util.Map;
import java.util.Optional;
import org.jdbi.v3.core.Handle;
import stones.web.common.LruMaps;
import stones.web.course.Course;

/** Most requests begin by finding an assignment, whose row is long. This keeps the latest ones, and reads only their stamps. */
final class RecentAssignmentStore {
    /** With the longest instructions, so many take 5 MB. */
    private static final int MAX_KEPT = 50;

    /** The whole course, since its time zone is part of an assignment's rules. */
    private record Key(Course course, String slug) {}

    private final Map<Key, Assignment> kept = LruMaps.ofAtMost(MAX_KEPT);

    Optional<Assignment> find(Handle db, Course course, String slug) {
        Key key = new Key(course, slug);
        Optional<Assignment> found = Optional.ofNullable(kept.get(key))
                .filter(old -> AssignmentStore.isUnchanged(db, old))
                .or(() -> AssignmentStore.find(db, course, slug));
        found.ifPresent(present -> kept.put(key, present));
        return found;
    }
}
