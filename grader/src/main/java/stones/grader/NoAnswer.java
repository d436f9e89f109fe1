package stones.grader;

/** Why there is no answer to grade. The names are public, beside those of {@link Outcome}. */
public enum NoAnswer {
    MISSING,
    TIME_LIMIT,
    OUTPUT_LIMIT,
    CRASHED
}
