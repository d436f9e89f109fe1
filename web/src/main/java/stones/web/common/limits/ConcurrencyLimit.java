package stones.web.common.limits;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import stones.web.common.Refusal;

/**
 * Lets only so much of one kind of work run at once. Waiting holds a thread, so only so many may wait, and not for long. Clients
 * share the queue: each one's first request goes before anyone's second, and a full queue drops a request of the client
 * that has the most in it.
 */
public final class ConcurrencyLimit {
    /** A longer queue has room only for each client's one request. */
    private static final int MAX_WAITING_FREELY = 48;

    /** Enough for a large class that starts in the same second. */
    private static final int MAX_WAITING = 450;

    private static final int WAIT_SECONDS = 30;

    private static final Comparator<Waiter> ORDER = Comparator.comparingInt(Waiter::earlierRequests)
            .thenComparing(waiter -> !waiter.claim.urgent())
            .thenComparingLong(Waiter::arrival);

    /** @param earlierRequests how many of the same client's were running or waiting when this one came */
    private record Waiter(Claim claim, int earlierRequests, long arrival, CompletableFuture<Boolean> admitted) {}

    private final int places;
    private final List<Claim> running = new ArrayList<>();
    private final List<Waiter> queue = new ArrayList<>();

    private long arrivals;

    public ConcurrencyLimit(int places) {
        this.places = places;
    }

    /** One place for each so many MiB of heap, but at least one, and no more than the cores can use. */
    public static ConcurrencyLimit perHeap(int mebibytes) {
        Runtime runtime = Runtime.getRuntime();
        long shares = (runtime.maxMemory() >> 20) / mebibytes;
        return new ConcurrencyLimit((int) Math.max(
                1, Math.min(shares, Math.max(2, runtime.availableProcessors() / 2))));
    }

    /** Runs the work in the order of arrival. */
    public <T> T run(Supplier<T> work) {
        Claim claim = Claim.unshared();
        acquire(claim);
        try {
            return work.get();
        } finally {
            release(claim);
        }
    }

    /** Skips the work, and returns false, if it would have to wait. */
    public boolean runIfFree(Runnable work) {
        Claim claim = Claim.unshared();
        if (!startIfFree(claim)) {
            return false;
        }
        try {
            work.run();
            return true;
        } finally {
            release(claim);
        }
    }

    void acquire(Claim claim) {
        Waiter waiter = enqueue(claim);
        if (!waiter.admitted
                .copy()
                .completeOnTimeout(false, WAIT_SECONDS, TimeUnit.SECONDS)
                .join()) {
            giveUp(waiter);
        }
    }

    synchronized void release(Claim claim) {
        running.remove(claim);
        admitNext();
    }

    synchronized int waiting() {
        return queue.size();
    }

    private synchronized boolean startIfFree(Claim claim) {
        return running.size() < places && running.add(claim);
    }

    private synchronized Waiter enqueue(Claim claim) {
        Waiter waiter = new Waiter(claim, requestsOf(claim), arrivals++, new CompletableFuture<>());
        queue.add(waiter);
        admitNext();
        if (queue.size() > MAX_WAITING_FREELY) {
            dropOneIfCrowded();
        }
        return waiter;
    }

    private void dropOneIfCrowded() {
        Map<Object, Long> requests = claims().collect(groupingBy(Claim::client, Collectors.counting()));
        ToLongFunction<Waiter> ofSameClient = each -> requests.getOrDefault(each.claim.client(), 0L);
        Waiter last =
                Collections.max(queue, Comparator.comparingLong(ofSameClient).thenComparing(ORDER));
        if (queue.size() > MAX_WAITING || ofSameClient.applyAsLong(last) > 1) {
            queue.remove(last);
            last.admitted.complete(false);
        }
    }

    private void admitNext() {
        if (running.size() < places && !queue.isEmpty()) {
            Waiter next = Collections.min(queue, ORDER);
            queue.remove(next);
            running.add(next.claim);
            next.admitted.complete(true);
        }
    }

    /** Throws, unless the waiter was admitted in the moment that its time ran out. */
    private synchronized void giveUp(Waiter waiter) {
        if (waiter.admitted.getNow(false)) {
            return;
        }
        boolean timedOut = queue.remove(waiter);
        if (!timedOut && requestsOf(waiter.claim) > 0) {
            throw Refusal.tooManyRequests(
                    "You have too many requests waiting. No attempt was used. Let the others finish first.",
                    BusyException.RETRY_SECONDS);
        }
        throw new BusyException();
    }

    private int requestsOf(Claim claim) {
        return (int)
                claims().filter(other -> other.client().equals(claim.client())).count();
    }

    private Stream<Claim> claims() {
        return Stream.concat(running.stream(), queue.stream().map(Waiter::claim));
    }
}
