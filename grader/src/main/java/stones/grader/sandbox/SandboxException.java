package stones.grader.sandbox;

import stones.testcases.BadInputException;

/** No sandbox can be had on this machine. The message says what to install or allow. */
public final class SandboxException extends BadInputException {
    public SandboxException(String message) {
        super(message);
    }
}
