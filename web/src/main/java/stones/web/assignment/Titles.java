package stones.web.assignment;

import stones.testcases.Names;
import stones.web.grading.AssignmentCase;

/** What pages call an assignment's case. */
public final class Titles {
    private Titles() {}

    public static String of(AssignmentCase each) {
        return Names.title(each.name(), each.label());
    }
}
