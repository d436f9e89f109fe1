package stones.web.common.limits;

import java.time.Duration;
import java.time.Instant;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;
import stones.testcases.LimitException;
import stones.testcases.Parallel;
import stones.testcases.Progress;

/**
 * One request's permission to do work of some size. Code calls {@link #reserve} before it loads or solves something that
 * may be large. That call can wait, so never make it inside a transaction, whose connection small requests need.
 */
public final class WorkPermit implements AutoCloseable {
    /** A grid of up to so many cells is solved within a few milliseconds. */
    private static final int QUICKLY_SOLVED_CELLS = 1000;

    /** Others wait for as long as a permit is held, so solving under one ends after this time. */
    private static final Duration MAX_SOLVING_TIME = Duration.ofMinutes(2);

    private final WorkLimiter limiter;
    private Claim claim = Claim.unshared();
    private BooleanSupplier abandoned = () -> false;
    private Instant reservedAt = Instant.EPOCH;
    private WorkSize size = WorkSize.SMALL;
    private @Nullable String anonymousAddress;

    WorkPermit(WorkLimiter limiter) {
        this.limiter = limiter;
    }

    /** Call this before anything is reserved. */
    public void assignTo(long account, boolean urgent) {
        claim = new Claim(account, urgent);
    }

    /** A visitor who is not signed in is known by their address, and their heavy work has a rate limit. */
    public void assignToVisitor(String address) {
        claim = new Claim(address, false);
        anonymousAddress = address;
    }

    /** Says how to learn that nobody waits for the result any more. */
    public void stopWhen(BooleanSupplier isAbandoned) {
        abandoned = isAbandoned;
    }

    /** Long work calls this between its steps. It throws if the work is no longer wanted, or has had its time. */
    public void checkpoint() {
        if (!isHeavy()) {
            return;
        }
        if (abandoned.getAsBoolean()) {
            throw new BusyException();
        }
        if (limiter.clock.instant().isAfter(reservedAt.plus(MAX_SOLVING_TIME))) {
            throw new LimitException("The time to solve this", MAX_SOLVING_TIME.toMinutes() + " minutes");
        }
    }

    /** For solving many grids under this permit, with the help of places that are free. */
    public Parallel parallel() {
        return parallel(Progress.NONE);
    }

    public Parallel parallel(Progress progress) {
        Progress checked = (done, total) -> {
            checkpoint();
            progress.advance(done, total);
        };
        return new Parallel(checked, limiter.roomForHelpers());
    }

    public boolean covers(long bytes) {
        return bytes <= size.maxBytes;
    }

    /** Waits for room for so many bytes of text, and keeps it until closed. Throws {@link BusyException} if none comes. */
    public void reserve(long bytes) {
        if (!covers(bytes)) {
            WorkSize needed = WorkSize.of(bytes);
            if (anonymousAddress != null) {
                limiter.anonymousWork.charge(anonymousAddress, needed == WorkSize.LARGE ? 5 : 1);
            }
            // The old place is freed first, so that those who wait for a large place do not fill the medium ones.
            close();
            limiter.limitFor(needed).ifPresent(limit -> limit.acquire(claim));
            reservedAt = limiter.clock.instant();
            size = needed;
        }
    }

    /** For work that takes time, but little memory. */
    public void reserveForSlowWork() {
        reserve(WorkSize.MEDIUM.maxBytes);
    }

    /** A cell takes about two bytes as text. */
    public void reserveCells(long cells) {
        reserve(2 * cells);
    }

    public void reserveForSolving(long cells) {
        reserveCells(cells);
        if (cells > QUICKLY_SOLVED_CELLS) {
            reserveForSlowWork();
        }
    }

    public boolean isHeavy() {
        return size != WorkSize.SMALL;
    }

    /** Moves what is reserved to a new permit, for work that outlives its request. */
    public WorkPermit transfer() {
        WorkPermit next = new WorkPermit(limiter);
        next.size = size;
        next.claim = claim;
        next.reservedAt = reservedAt;
        size = WorkSize.SMALL;
        return next;
    }

    @Override
    public void close() {
        limiter.limitFor(size).ifPresent(limit -> limit.release(claim));
        size = WorkSize.SMALL;
    }
}
