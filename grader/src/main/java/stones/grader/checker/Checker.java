package stones.grader.checker;

import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import stones.grader.FeedbackPolicy;
import stones.grader.Grader;
import stones.grader.answer.Expect;
import stones.grader.answer.StrictReader;
import stones.grader.replay.Numbering;
import stones.reference.proof.ProofException;
import stones.testcases.BadInputException;

/** Implements {@code stones checker}. Any fault of ours, and wrong usage too, reaches the host as a judge error. */
public final class Checker {
    private Checker() {}

    /** The arguments are those after "checker". */
    public static int run(List<String> arguments) {
        List<String> args = new ArrayList<>(arguments);
        try {
            Expect expect = Expect.named(takeOption(args, "--expect", "sequence"));
            if (expect == Expect.EITHER) {
                throw new BadInputException("A checker expects a count or a sequence.");
            }
            // Polygon adds these options at any position. They are ignored.
            takeOption(args, "--testset", "");
            takeOption(args, "--group", "");
            Protocol protocol = Protocol.of(args.isEmpty() ? "" : args.remove(0), args);
            return protocol.report(check(protocol, expect), System.out, System.err);
        } catch (IOException | RuntimeException | Error e) {
            System.err.println("FAIL " + failure(e).message());
            return Protocol.JUDGE_ERROR;
        }
    }

    private static CheckerResult check(Protocol protocol, Expect expect) {
        try (InputStream output = protocol.output()) {
            HostTestCase testCase = HostTestCase.read(protocol.input(), protocol.juryAnswer());
            Grader grader = new Grader(expect, FeedbackPolicy.VERDICT_ONLY, Numbering.FROM_ZERO, StrictReader::read);
            return CheckerResult.of(grader.grade(testCase.grid(), testCase.optimum(), output));
        } catch (IOException | RuntimeException | Error e) {
            return failure(e);
        }
    }

    private static CheckerResult failure(Throwable e) {
        boolean explained = e instanceof BadInputException || e instanceof ProofException || e instanceof IOException;
        return new CheckerResult(CheckerResult.Kind.JUDGE_ERROR, "Judge error: " + (explained ? e.getMessage() : e));
    }

    private static String takeOption(List<String> args, String name, String fallback) {
        String value = fallback;
        for (int i = args.size() - 1; i >= 0; i--) {
            if (args.get(i).startsWith(name + "=")) {
                value = args.remove(i).substring(name.length() + 1);
            } else if (args.get(i).equals(name) && i + 1 < args.size()) {
                value = args.remove(i + 1);
                args.remove(i);
            }
        }
        return value;
    }
}
