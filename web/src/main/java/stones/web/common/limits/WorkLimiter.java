package stones.web.common.limits;

import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import stones.testcases.Parallel;

/** Lets only as much medium and large work run at once as the heap can hold. A server has one. */
public final class WorkLimiter {
    private final ConcurrencyLimit medium = ConcurrencyLimit.perHeap(100);
    private final ConcurrencyLimit large = ConcurrencyLimit.perHeap(400);
    final RateLimit anonymousWork = new RateLimit(
            60, Duration.ofSeconds(1), "Your address has asked for a lot of heavy work. Wait %s, or sign in.");

    final Clock clock;

    public WorkLimiter(Clock clock) {
        this.clock = clock;
    }

    /** A permit for small work, which can be asked for more. */
    public WorkPermit newPermit() {
        return new WorkPermit(this);
    }

    /** How many are waiting to start work of this size. */
    public int waiting(WorkSize size) {
        return limitFor(size).map(ConcurrencyLimit::waiting).orElse(0);
    }

    /** A helper thread takes a medium place for one grid at a time, so a request that waits for it gets it next. */
    Parallel.Room roomForHelpers() {
        return medium::runIfFree;
    }

    Optional<ConcurrencyLimit> limitFor(WorkSize size) {
        return size == WorkSize.SMALL ? Optional.empty() : Optional.of(size == WorkSize.MEDIUM ? medium : large);
    }
}
