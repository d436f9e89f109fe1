package stones.web.grading;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import stones.grader.Outcome;

class ScoreboardRankingTest {
    private static final Window OPEN = new Window(Instant.EPOCH, null, null, 0, null, null);
    private static final int STUDENTS = 8;
    private static final int ANSWERS = 30;

    @ParameterizedTest
    @EnumSource(names = {"BY_LENGTH", "BY_NUMBER_SOLVED"})
    void aBoardWithOnesLaterResultsIsTheBoardRankedAnew(Scoreboard.Scoring scoring) {
        Random random = new Random(24);
        for (int contest = 0; contest < 200; contest++) {
            List<SizedAttempt> sent = LongStream.range(0, ANSWERS)
                    .mapToObj(id -> answer(id, random))
                    .toList();
            List<SizedAttempt> beforeFreeze = sent.subList(0, random.nextInt(ANSWERS));
            List<Scoreboard.Contestant> frozen = LongStream.range(0, STUDENTS)
                    .mapToObj(student -> contestant(scoring, student, beforeFreeze))
                    .toList();
            Scoreboard shared = Scoreboard.of(scoring, frozen);

            for (int viewer = 0; viewer < STUDENTS; viewer++) {
                List<Scoreboard.Contestant> seen = new ArrayList<>(frozen);
                seen.set(viewer, contestant(scoring, viewer, sent));
                assertThat(shared.with(seen.get(viewer)).rows())
                        .isEqualTo(Scoreboard.of(scoring, seen).rows());
            }
            assertThat(shared.rows()).isEqualTo(Scoreboard.of(scoring, frozen).rows());
        }
    }

    private static SizedAttempt answer(long id, Random random) {
        long grid = random.nextInt(4);
        long length = 3 + 2L * random.nextInt(3);
        Outcome verdict = length == 3 ? Outcome.ACCEPTED : Outcome.NOT_OPTIMAL;
        Attempt attempt = new Attempt(id, grid, grid, 1, Instant.ofEpochSecond(30 * id), verdict, true, true);
        return new SizedAttempt(random.nextInt(STUDENTS), attempt, length);
    }

    private static Scoreboard.Contestant contestant(Scoreboard.Scoring scoring, long student, List<SizedAttempt> sent) {
        ContestEntry entry = new ContestEntry(scoring, OPEN);
        sent.stream().filter(each -> each.student() == student).forEach(entry::add);
        return new Scoreboard.Contestant(student, "Student " + student, entry);
    }
}
