package stones.web.limits;

import org.jspecify.annotations.Nullable;

/**
 * One request's permission to do work of some size. Code calls {@link #reserve} before it loads or solves something that
 * may be large. That call can wait, so never make it inside a transaction, whose connection small requests need.
 */
public final class WorkPermit implements AutoCloseable {
    /** A grid of up to so many cells is solved within a few milliseconds. */
    private static final int QUICKLY_SOLVED_CELLS = 1000;

    private final WorkLimiter limiter;
    private WorkSize size = WorkSize.SMALL;
    private @Nullable String anonymousAddress;

    WorkPermit(WorkLimiter limiter) {
        this.limiter = limiter;
    }

    /** Counts this permit's heavy work against the rate limit of a visitor who is not signed in. */
    public void limitRateOf(String address) {
        anonymousAddress = address;
    }

    /** Waits for room for so many bytes of text, and keeps it until closed. Throws {@link BusyException} if none comes. */
    public void reserve(long bytes) {
        if (bytes > size.maxBytes) {
            WorkSize needed = WorkSize.of(bytes);
            if (anonymousAddress != null) {
                limiter.anonymousWork.charge(anonymousAddress, needed);
            }
            // The old place is freed first, so that those who wait for a large place do not fill the medium ones.
            close();
            limiter.limitFor(needed).ifPresent(ConcurrencyLimit::acquire);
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
        size = WorkSize.SMALL;
        return next;
    }

    @Override
    public void close() {
        limiter.limitFor(size).ifPresent(ConcurrencyLimit::release);
        size = WorkSize.SMALL;
    }
}
