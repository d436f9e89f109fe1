package stones.web.common.limits;

/**
 * On whose behalf work waits for its turn.
 *
 * @param client an account's id or a visitor's address
 * @param urgent whether this is a submission, which goes before practice and staff work
 */
record Claim(Object client, boolean urgent) {
    /** A claim that shares its turn with no other. */
    static Claim unshared() {
        return new Claim(new Object(), false);
    }
}
