package stones.grader.api;

import java.util.OptionalLong;
import stones.grader.Feedback;
import stones.grader.FeedbackPolicy;
import stones.testcases.Json;

/** What the grader says about one answer. */
public final class Grading {
    /** See the page on answers and verdicts. */
    public enum Verdict {
        ACCEPTED,
        WRONG_COUNT,
        ILLEGAL_MOVE,
        UNFINISHED,
        NOT_OPTIMAL,
        UNREADABLE
    }

    private final stones.grader.Verdict known;
    private final Feedback told;

    Grading(stones.grader.Verdict known, FeedbackPolicy policy) {
        this.known = known;
        told = known.tell(policy);
    }

    public Verdict verdict() {
        return Verdict.valueOf(told.verdict().name());
    }

    public boolean accepted() {
        return told.accepted();
    }

    /** In words for a student. The wording may change between releases. */
    public String message() {
        return told.message();
    }

    /** The first illegal move, or else the first wasted one, counted from 1. */
    public OptionalLong faultyMove() {
        Long move = told.move() != null ? told.move() : told.firstWastedMove();
        return move == null ? OptionalLong.empty() : OptionalLong.of(move);
    }

    /** The same verdict, without the optimum, the wasted move or the likely misconception. */
    public Grading withoutSpoilers() {
        return new Grading(known, FeedbackPolicy.VERDICT_ONLY);
    }

    /** Every field, as {@code stones check --json} prints it. */
    public String toJson() {
        return Json.text(told);
    }

    @Override
    public String toString() {
        return told.verdict() + ": " + told.message();
    }
}
