package stones.web.contest;

import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import stones.web.course.Member;
import stones.web.grading.ContestEntry;
import stones.web.grading.Scoreboard;

/** Every student's results on one assignment, both as they are and as they were at the freeze. */
record Contest(Scoreboard.Scoring scoring, Map<Long, Entries> byStudent) {
    record Entries(Member student, ContestEntry live, ContestEntry frozen) {}

    /** The predicate says whose results since the freeze may be shown. */
    List<Scoreboard.Row> rank(LongPredicate showsLive) {
        return Scoreboard.rank(
                scoring,
                byStudent.values().stream()
                        .map(each -> new Scoreboard.Contestant(
                                each.student.id(),
                                each.student.publicName(),
                                showsLive.test(each.student.id()) ? each.live : each.frozen))
                        .toList());
    }
}
