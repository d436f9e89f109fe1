package stones.web.common.limits;

import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import stones.testcases.Words;
import stones.web.common.Refusal;

/** Limits how much each address may ask for without signing in. Each server keeps its own count. */
public final class RateLimit {
    private static final int MAX_ADDRESSES = 10_000;

    /** In order of use, so the first is the one that has been idle longest. */
    private final Map<String, Bucket> buckets = new LinkedHashMap<>(16, 0.75f, true);

    private final int burst;
    private final Duration refill;
    private final String refusal;

    /** An address starts with a burst of tokens, and gets one back after each refill. The refusal has %s for the wait. */
    public RateLimit(int burst, Duration refill, String refusal) {
        this.burst = burst;
        this.refill = refill;
        this.refusal = refusal;
    }

    public synchronized void charge(String address, int tokens) {
        ConsumptionProbe probe =
                buckets.computeIfAbsent(address, key -> newBucket()).tryConsumeAndReturnRemaining(tokens);
        if (buckets.size() > MAX_ADDRESSES) {
            buckets.remove(buckets.keySet().iterator().next());
        }
        if (!probe.isConsumed()) {
            long seconds = TimeUnit.NANOSECONDS.toSeconds(probe.getNanosToWaitForRefill()) + 1;
            throw Refusal.tooManyRequests(refusal.replace("%s", Words.count(seconds, "second")), seconds);
        }
    }

    private Bucket newBucket() {
        return Bucket.builder()
                .addLimit(limit -> limit.capacity(burst).refillGreedy(1, refill))
                .build();
    }
}
