package stones.web.load;

import org.jspecify.annotations.Nullable;

/** The weights of work. Its size is in bytes of text, and it may take some fifty times that of the heap. */
public enum Lane {
    /** Runs at once. */
    LIGHT(32 << 10, null),
    MEDIUM(256 << 10, Bound.perHeap(100)),
    /** Up to the limits of the contract, one of which fits a heap of 256 MiB. */
    LARGE(Long.MAX_VALUE, Bound.perHeap(400));

    public final long maxSize;

    // The heap belongs to the process, and so do these.
    @SuppressWarnings("ImmutableEnumChecker")
    private final @Nullable Bound bound;

    Lane(long maxSize, @Nullable Bound bound) {
        this.maxSize = maxSize;
        this.bound = bound;
    }

    static Lane of(long size) {
        return size <= LIGHT.maxSize ? LIGHT : size <= MEDIUM.maxSize ? MEDIUM : LARGE;
    }

    public int waiting() {
        return bound == null ? 0 : bound.waiting();
    }

    void enter() {
        if (bound != null) {
            bound.enter();
        }
    }

    void leave() {
        if (bound != null) {
            bound.leave();
        }
    }
}
