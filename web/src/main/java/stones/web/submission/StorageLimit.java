package stones.web.submission;

import stones.testcases.Limits;
import stones.testcases.Words;
import stones.web.common.Refusal;

/** How much one student may store for one assignment, so that nobody can fill the disk. */
public record StorageLimit(int mebibytes) {
    public static final StorageLimit DEFAULT = new StorageLimit(256);

    private static final int MAX_ANSWERS = 20_000;

    record Usage(long answers, long bytes) {}

    boolean hasBytesFor(Usage usage) {
        return usage.bytes <= (long) mebibytes * Limits.MIB;
    }

    void requireRoomFor(Usage usage) {
        if (usage.answers > MAX_ANSWERS) {
            throw Refusal.conflict(
                    "You would pass " + Words.count(MAX_ANSWERS, "answer")
                            + " to this assignment, which is the most that the judge takes. Nothing was submitted, and no attempt was used.");
        }
        if (!hasBytesFor(usage)) {
            throw Refusal.tooLarge("Your answers and source for this assignment would pass the limit of " + mebibytes
                    + " MiB for each student. Nothing was submitted, and no attempt was used.");
        }
    }
}
