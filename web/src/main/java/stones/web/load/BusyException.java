package stones.web.load;

/** There is no room for this work just now. */
public final class BusyException extends RuntimeException {
    public BusyException() {
        super(null, null, false, false);
    }
}
