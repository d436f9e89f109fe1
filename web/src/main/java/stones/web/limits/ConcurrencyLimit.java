package stones.web.limits;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets only so much of one kind of work run at once. Waiting holds a thread, so few may wait, and not for long. */
public final class ConcurrencyLimit {
    private static final int MAX_WAITING = 48;
    private static final int WAIT_SECONDS = 30;

    private final Semaphore places;

    public ConcurrencyLimit(int places) {
        this.places = new Semaphore(places, true);
    }

    /** One place for each so many MiB of heap, but at least one, and no more than the cores can use. */
    public static ConcurrencyLimit perHeap(int mebibytes) {
        Runtime runtime = Runtime.getRuntime();
        long shares = (runtime.maxMemory() >> 20) / mebibytes;
        return new ConcurrencyLimit((int) Math.max(
                1, Math.min(shares, Math.max(2, runtime.availableProcessors() / 2))));
    }

    public <T> T run(Supplier<T> work) {
        acquire();
        try {
            return work.get();
        } finally {
            release();
        }
    }

    /** Skips the work if it would have to wait. */
    public void runIfFree(Runnable work) {
        if (places.tryAcquire()) {
            try {
                work.run();
            } finally {
                release();
            }
        }
    }

    void acquire() {
        try {
            if (places.getQueueLength() >= MAX_WAITING || !places.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw new BusyException();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BusyException();
        }
    }

    void release() {
        places.release();
    }

    int waiting() {
        return places.getQueueLength();
    }
}
