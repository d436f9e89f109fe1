package stones.web.submission.program;

import com.fasterxml.jackson.annotation.JsonInclude;
import org.jspecify.annotations.Nullable;
import stones.testcases.Words;
import stones.web.grading.JudgingState;

/**
 * Where a program or a trial stands.
 *
 * @param place in the queue, from 1, while it waits
 * @param noWorker whether it waits while no worker judges its language
 */
public record QueuePlace(
        JudgingState status,
        @Nullable Long place,
        @JsonInclude(JsonInclude.Include.NON_DEFAULT) boolean noWorker) {
    /** What a waiting page's script is told. It asks again after the pause, and has no text once the wait is over. */
    record Poll(@Nullable String text, int pauseMillis) {}

    public String inWords() {
        if (noWorker) {
            return "No worker is judging this language just now. Your program is safe, and waits for one. The course's staff have been told.";
        }
        return place == null
                ? "It is being judged."
                : place == 1 ? "It is next in the queue." : "It is number " + Words.number(place) + " in the queue.";
    }

    /** Those who are far back ask seldom, since a whole class may be waiting. */
    Poll poll() {
        return new Poll(status.isInQueue() ? inWords() : null, noWorker || (place != null && place > 3) ? 3000 : 300);
    }
}
