package stones.web.grading;

import java.util.List;
import java.util.Optional;

/** All that is stored about one student on one assignment. The attempts are in the order in which they were stored. */
public record StudentWork(StudentTerms terms, List<Attempt> attempts, Optional<ManualGrade> manualGrade) {}
