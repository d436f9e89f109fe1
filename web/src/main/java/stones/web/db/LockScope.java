package stones.web.db;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import stones.web.common.Secrets;

/**
 * What a write must have to itself, on all servers. Scopes form a tree. A write waits for the other writes in its own
 * scope, in the scopes that contain it, and in its parts.
 *
 * @param path the names that lead from the root to this scope
 */
public record LockScope(List<String> path) {
    /** The root, for rare changes that reach across courses. It holds up all other writes, so they must be short. */
    public static final LockScope EVERYTHING = new LockScope(List.of());

    static final LockScope SETTINGS = EVERYTHING.part("settings");

    public LockScope part(String name) {
        return new LockScope(Stream.concat(path.stream(), Stream.of(name)).toList());
    }

    /** A number for each scope from the root down to this one. If two scopes share a number, a write only waits longer. */
    List<Long> keys() {
        return IntStream.rangeClosed(0, path.size())
                .mapToObj(depth -> Secrets.hashToLong(String.join("/", path.subList(0, depth))))
                .toList();
    }
}
