package stones.web.report.contest;

import java.util.Map;
import java.util.function.Function;
import stones.web.course.Member;
import stones.web.grading.ContestEntry;
import stones.web.grading.Release;
import stones.web.grading.Scoreboard;

/** Every student's results on one assignment, both as they are and as they were at the freeze. Each is ranked once for all viewers. */
final class Contest {
    record Entries(Member student, ContestEntry live, ContestEntry frozen) {}

    private final Scoreboard.Scoring scoring;
    private final Map<Long, Entries> entries;
    private final Release release;
    private final Scoreboard live;
    private final Scoreboard frozen;

    /** The entries are by the student's id. */
    Contest(Scoreboard.Scoring scoring, Map<Long, Entries> entries, Release release) {
        this.scoring = scoring;
        this.entries = entries;
        this.release = release;
        live = rank(Entries::live);
        frozen = rank(Entries::frozen);
    }

    Scoreboard.Scoring scoring() {
        return scoring;
    }

    int students() {
        return entries.size();
    }

    boolean isReleased() {
        return release.isOut();
    }

    Scoreboard live() {
        return live;
    }

    /** The viewer's own results are not frozen. */
    Scoreboard frozenFor(long viewer) {
        Entries own = entries.get(viewer);
        return own == null ? frozen : frozen.with(contestant(own, own.live));
    }

    private Scoreboard rank(Function<Entries, ContestEntry> shown) {
        return Scoreboard.of(
                scoring,
                entries.values().stream()
                        .map(each -> contestant(each, shown.apply(each)))
                        .toList());
    }

    private static Scoreboard.Contestant contestant(Entries of, ContestEntry entry) {
        return new Scoreboard.Contestant(of.student.id(), of.student.publicName(), entry);
    }
}
