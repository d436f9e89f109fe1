package stones.grader.checker;

import stones.grader.Feedback;
import stones.grader.Outcome;

/** A checker's result, in terms that all hosts share. The message holds the optimum only after a judge error. */
record CheckerResult(Kind kind, String message) {
    enum Kind {
        ACCEPTED,
        WRONG,
        UNREADABLE,
        JUDGE_ERROR
    }

    CheckerResult {
        // The message is reduced to one line of printable ASCII, which every host accepts.
        char[] text = message.substring(0, Math.min(message.length(), 1000)).toCharArray();
        for (int i = 0; i < text.length; i++) {
            text[i] = text[i] < ' ' || text[i] > '~' ? '?' : text[i];
        }
        message = new String(text);
    }

    static CheckerResult of(Feedback feedback) {
        return new CheckerResult(
                feedback.accepted()
                        ? Kind.ACCEPTED
                        : feedback.verdict() == Outcome.UNREADABLE ? Kind.UNREADABLE : Kind.WRONG,
                feedback.message());
    }
}
