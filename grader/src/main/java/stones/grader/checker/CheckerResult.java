package stones.grader.checker;

import stones.grader.Feedback;
import stones.grader.Outcome;

/** What a checker has found, in the terms that all hosts share. The message never holds the optimum, unless the judge failed. */
record CheckerResult(Kind kind, String message) {
    enum Kind {
        ACCEPTED,
        WRONG,
        UNREADABLE,
        JUDGE_ERROR
    }

    CheckerResult {
        // One line of printable ASCII, which is all that every host takes.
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
