package stones.web.contest;

import java.util.Collection;
import java.util.List;
import java.util.function.Function;
import stones.web.course.Member;
import stones.web.grading.ContestEntry;
import stones.web.grading.Scoreboard;

/** Every student's results on one assignment, both as they are and as they were at the freeze. */
final class Contest {
    record Entries(Member student, ContestEntry live, ContestEntry frozen) {}

    private final Scoreboard.Scoring scoring;
    private final Collection<Entries> entries;

    /** Most viewers see this one, so it is ranked once. */
    private final List<Scoreboard.Row> live;

    Contest(Scoreboard.Scoring scoring, Collection<Entries> entries) {
        this.scoring = scoring;
        this.entries = entries;
        live = rank(each -> each.live);
    }

    Scoreboard.Scoring scoring() {
        return scoring;
    }

    int students() {
        return entries.size();
    }

    List<Scoreboard.Row> live() {
        return live;
    }

    /** The viewer's own results are not frozen. */
    List<Scoreboard.Row> frozenFor(long viewer) {
        return rank(each -> each.student.id() == viewer ? each.live : each.frozen);
    }

    private List<Scoreboard.Row> rank(Function<Entries, ContestEntry> shown) {
        return Scoreboard.rank(
                scoring,
                entries.stream()
                        .map(each -> new Scoreboard.Contestant(
                                each.student.id(), each.student.publicName(), shown.apply(each)))
                        .toList());
    }
}
