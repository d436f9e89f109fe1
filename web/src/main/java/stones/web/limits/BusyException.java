package stones.web.limits;

/** There is no room for this work just now. */
public final class BusyException extends RuntimeException {
    public static final String MESSAGE =
            "The judge has no room for this just now. No attempt was used. Please try again in a moment.";

    public BusyException() {
        super(MESSAGE, null, false, false);
    }
}
