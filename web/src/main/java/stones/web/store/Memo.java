package stones.web.store;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * Results of reads that no submission can change, so that a deadline rush need not repeat them. Every other write forgets
 * them all before it returns. That is sound only where one server makes all such writes, so PostgreSQL has no memo.
 */
final class Memo {
    private static final int MAX_ENTRIES = 20_000;

    /** Commands beside the server only add rows. This is for an operator who edits the database by hand. */
    private static final long LIFE_NANOS = TimeUnit.MINUTES.toNanos(1);

    private record Generation(Map<List<?>, Object> results, long born) {
        Generation() {
            this(new ConcurrentHashMap<>(), System.nanoTime());
        }
    }

    private volatile Generation present = new Generation();

    /** A read that a write overtakes puts its result into a generation that is already forgotten. */
    @SuppressWarnings("unchecked")
    <T> T recall(List<?> key, Supplier<T> read, Predicate<T> worthKeeping) {
        if (System.nanoTime() - present.born > LIFE_NANOS) {
            forget();
        }
        Map<List<?>, Object> results = present.results;
        T result = (T) results.get(key);
        if (result == null) {
            result = read.get();
            if (worthKeeping.test(result) && results.size() < MAX_ENTRIES) {
                results.put(key, result);
            }
        }
        return result;
    }

    void forget() {
        present = new Generation();
    }
}
