package stones.reference.proof;

/** A solver's answer failed its check. This is always the judge's fault, never a user's. */
public final class ProofException extends IllegalStateException {
    public ProofException(String message) {
        super(message);
    }
}
