package stones.testcases;

/** Input past one of the {@link Limits}. It stops the whole reading, where a problem stops one case. */
public final class LimitException extends RuntimeException {
    public LimitException(String subject, String limit) {
        super(subject + " is past the limit of " + limit + ". Split it into smaller parts.");
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
