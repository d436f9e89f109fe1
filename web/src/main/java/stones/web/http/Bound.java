package stones.web.http;

import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;

/** Lets only so much of one kind of heavy work run at once, so that it cannot starve everything else. */
public final class Bound {
    private static final int WAIT_SECONDS = 30;

    private final Semaphore places;

    public Bound(int places) {
        this.places = new Semaphore(places, true);
    }

    public <T> T run(Supplier<T> work) {
        try {
            if (!places.tryAcquire(WAIT_SECONDS, TimeUnit.SECONDS)) {
                throw busy();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw busy();
        }
        try {
            return work.get();
        } finally {
            places.release();
        }
    }

    public static Refusal busy() {
        return Refusal.later(503, "The judge is busy with other large jobs. Please try again in a moment.", 10);
    }
}
