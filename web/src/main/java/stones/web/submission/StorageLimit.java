package stones.web.submission;

import stones.testcases.Limits;
import stones.web.common.Refusal;

/** How much one student may store for one assignment, so that nobody can fill the disk. */
public record StorageLimit(int mebibytes) {
    public static final StorageLimit DEFAULT = new StorageLimit(256);

    void requireRoomFor(long bytes) {
        if (bytes > (long) mebibytes * Limits.MIB) {
            throw Refusal.tooLarge("Your answers and source for this assignment would pass the limit of " + mebibytes
                    + " MiB for each student. Nothing was submitted, and no attempt was used.");
        }
    }
}
