package stones.testcases;

/** Thrown for input that exceeds one of the {@link Limits}. It stops all reading, while a problem affects one case. */
public final class LimitException extends RuntimeException {
    public LimitException(String subject, String limit) {
        super(subject + " is past the limit of " + limit + ". Split it into smaller parts.");
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
