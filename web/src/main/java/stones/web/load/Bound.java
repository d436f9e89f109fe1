package stones.web.load;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets only so much of one kind of work run at once. Each that waits holds a thread, so few may, and not for long. */
public final class Bound {
    private static final int MAX_WAITING = 48;
    private static final int WAIT_SECONDS = 30;

    private final Semaphore places;

    public Bound(int places) {
        this.places = new Semaphore(places, true);
    }

    /** As many places as there are such shares in the heap, but at least one, and no more than the cores can use. */
    public static Bound perHeap(int mebibytes) {
        Runtime runtime = Runtime.getRuntime();
        long shares = (runtime.maxMemory() >> 20) / mebibytes;
        return new Bound((int) Math.max(1, Math.min(shares, Math.max(2, runtime.availableProcessors() / 2))));
    }

    public <T> T run(Supplier<T> work) {
        enter();
        try {
            return work.get();
        } finally {
            leave();
        }
    }

    /** Skips the work where it would have to wait. */
    public void runIfFree(Runnable work) {
        if (places.tryAcquire()) {
            try {
                work.run();
            } finally {
                leave();
            }
        }
    }

    void enter() {
        try {
            if (places.getQueueLength() >= MAX_WAITING || !places.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw new BusyException();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BusyException();
        }
    }

    void leave() {
        places.release();
    }

    int waiting() {
        return places.getQueueLength();
    }
}
