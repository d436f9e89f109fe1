package stones.web.load;

import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;

/** Keeps one account or address from taking all the places of a {@link Bound}. */
public final class Share {
    private final int places;
    private final Map<Object, Integer> taken = new ConcurrentHashMap<>();

    public Share(int places) {
        this.places = places;
    }

    /** Empty, without doing the work, if this owner has used up their share. */
    public <T> Optional<T> run(Object owner, Supplier<T> work) {
        try {
            return taken.merge(owner, 1, Integer::sum) > places ? Optional.empty() : Optional.of(work.get());
        } finally {
            taken.computeIfPresent(owner, (same, count) -> count == 1 ? null : count - 1);
        }
    }
}
