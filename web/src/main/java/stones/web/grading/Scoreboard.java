package stones.web.grading;

import static java.util.Objects.requireNonNull;

import com.fasterxml.jackson.annotation.JsonIgnore;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BinaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import stones.grader.Outcome;
import stones.grader.answer.Expect;

/** Ranks a contest's entries. No grade depends on it. */
public final class Scoreboard {
    /** Of all the boards that one has scored again. So many take about 8 MB. */
    private static final int MAX_ROWS_KEPT = 50_000;

    public enum Scoring {
        /** A case scores 100 times the shortest solution that was sent, divided by one's own. A tie goes to whoever was first. */
        BY_LENGTH,
        /** A solved case scores 1. A tie goes to the fewer minutes. */
        BY_NUMBER_SOLVED,
        /** The best program scores the shares of the groups that it passes. A tie goes to the fewer minutes. */
        BY_GROUPS;

        /** Scores by length would tell others the count where one is accepted, and own grids cannot be compared. */
        public static Scoring of(Expect expect, boolean sharedGrids) {
            return expect == Expect.SEQUENCE && sharedGrids ? BY_LENGTH : BY_NUMBER_SOLVED;
        }

        /** By length, every legal solution is taken. The board then does not tell whether the shortest so far is optimal. */
        boolean takesAsSolved(Outcome verdict) {
            return verdict == Outcome.ACCEPTED || (this == BY_LENGTH && verdict == Outcome.NOT_OPTIMAL);
        }
    }

    public record Contestant(long id, String name, ContestEntry entry) {}

    /** The minutes are null where they break no tie. */
    public record Row(
            @JsonIgnore long id,
            int rank,
            String name,
            BigDecimal score,
            int solved,
            @Nullable Long minutes) {}

    /** The points are in billionths, so that two equal sums of fractions compare as equal. */
    private record Total(
            long id,
            Contestant contestant,
            long points,
            BigDecimal score,
            int solved,
            long minutes,
            Instant reachedAt,
            long lastId) {}

    private final Scoring scoring;

    /** The length of the shortest solution to each revision. */
    private final Map<Long, Long> shortest;

    private final List<Total> totals;

    /** By the lengths that beat this board's, since many contestants shorten the same solutions in the same way. */
    private final Map<Map<Long, Long>, Scoreboard> scoredAgain = new ConcurrentHashMap<>();

    private Scoreboard(Scoring scoring, Map<Long, Long> shortest, List<Total> totals) {
        this.scoring = scoring;
        this.shortest = shortest;
        this.totals = totals;
    }

    /** Those who have sent nothing get no row. */
    public static Scoreboard of(Scoring scoring, List<Contestant> contestants) {
        Map<Long, Long> shortest = new HashMap<>();
        contestants.forEach(each -> each.entry
                .solves()
                .forEach(solve -> shortest.merge(solve.attempt().revisionId(), solve.length(), Math::min)));
        return ranked(scoring, shortest, contestants.stream());
    }

    private static Scoreboard ranked(Scoring scoring, Map<Long, Long> shortest, Stream<Contestant> contestants) {
        Scoreboard board = new Scoreboard(scoring, shortest, new ArrayList<>());
        contestants
                .filter(each -> each.entry.hasAnswered())
                .forEach(each -> board.totals.add(total(each, board::points)));
        board.totals.sort(board.listing());
        return board;
    }

    /** For showing one contestant their own later results. The others are scored again only if those beat their lengths. */
    public Scoreboard with(Contestant later) {
        Map<Long, Long> shorter = new HashMap<>();
        for (ContestEntry.Solve solve : later.entry.solves()) {
            if (scoring == Scoring.BY_LENGTH && solve.length() < shortestFor(solve)) {
                shorter.put(solve.attempt().revisionId(), solve.length());
            }
        }
        Scoreboard board = shorter.isEmpty() ? this : against(shorter);
        List<Total> listed = new ArrayList<>(board.totals);
        board.placeOf(later.id).ifPresent(listed::remove);
        if (later.entry.hasAnswered()) {
            Total own = total(later, board::points);
            listed.add(countBefore(listed, own, listing()), own);
        }
        return new Scoreboard(scoring, board.shortest, listed);
    }

    private Scoreboard against(Map<Long, Long> shorter) {
        if (scoredAgain.size() * totals.size() > MAX_ROWS_KEPT) {
            scoredAgain.clear();
        }
        return scoredAgain.computeIfAbsent(shorter, same -> {
            Map<Long, Long> lengths = new HashMap<>(shortest);
            lengths.putAll(shorter);
            return ranked(scoring, lengths, totals.stream().map(Total::contestant));
        });
    }

    /** A later solve of a grid that nobody on this board has solved is itself the shortest. */
    private long shortestFor(ContestEntry.Solve solve) {
        return shortest.getOrDefault(solve.attempt().revisionId(), solve.length());
    }

    /** A row is made only when it is asked for, since most viewers see one page. Those whom nothing separates share a rank. */
    public List<Row> rows() {
        Comparator<Total> order = order();
        return new AbstractList<>() {
            @Override
            public Row get(int place) {
                Total total = totals.get(place);
                int rank = 1 + countBefore(totals, total, order);
                Long minutes = scoring == Scoring.BY_LENGTH ? null : total.minutes;
                return new Row(total.id, rank, total.contestant.name, total.score, total.solved, minutes);
            }

            @Override
            public int size() {
                return totals.size();
            }
        };
    }

    /** Where this contestant's row is among the {@link #rows}. */
    public OptionalInt placeOf(long contestant) {
        for (int place = 0; place < totals.size(); place++) {
            if (totals.get(place).id == contestant) {
                return OptionalInt.of(place);
            }
        }
        return OptionalInt.empty();
    }

    /** A binary search that takes a tie as "after" never finds its key, and so says where the first such tie is. */
    private static int countBefore(List<Total> sorted, Total total, Comparator<Total> order) {
        return -1 - Collections.binarySearch(sorted, total, (listed, key) -> order.compare(listed, key) < 0 ? -1 : 1);
    }

    private Comparator<Total> listing() {
        return order().thenComparing(total -> total.contestant.name);
    }

    private Comparator<Total> order() {
        Comparator<Total> byPoints = Comparator.comparingLong(total -> -total.points);
        return scoring == Scoring.BY_LENGTH
                ? byPoints.thenComparing(Total::reachedAt).thenComparingLong(Total::lastId)
                : byPoints.thenComparingLong(Total::minutes);
    }

    private double points(ContestEntry.Solve solve) {
        if (scoring == Scoring.BY_NUMBER_SOLVED) {
            return 1;
        }
        if (scoring == Scoring.BY_GROUPS) {
            return 100 * requireNonNull(solve.attempt().program()).passed();
        }
        return solve.length() == 0 ? 100 : 100.0 * shortestFor(solve) / solve.length();
    }

    /** A corrected case has several grids, and the best solve among them counts. */
    private static Total total(Contestant contestant, ToDoubleFunction<ContestEntry.Solve> points) {
        Comparator<ContestEntry.Solve> worseFirst = Comparator.comparingDouble(points)
                .thenComparingLong(solve -> -solve.attempt().id());
        Map<Long, ContestEntry.Solve> byCase = new HashMap<>();
        contestant
                .entry
                .solves()
                .forEach(solve -> byCase.merge(solve.attempt().caseId(), solve, BinaryOperator.maxBy(worseFirst)));
        double sum = 0;
        long minutes = 0;
        Instant reachedAt = Instant.EPOCH;
        long lastId = 0;
        int solved = 0;
        for (ContestEntry.Solve solve : byCase.values()) {
            sum += points.applyAsDouble(solve);
            minutes += solve.minutes();
            ProgramResult program = solve.attempt().program();
            solved += program == null ? 1 : program.groupsPassed();
            if (solve.attempt().receivedAt().isAfter(reachedAt)) {
                reachedAt = solve.attempt().receivedAt();
            }
            lastId = Math.max(lastId, solve.attempt().id());
        }
        long billionths = Math.round(1e9 * sum);
        return new Total(
                contestant.id,
                contestant,
                billionths,
                Points.round(billionths / 1e9),
                solved,
                minutes,
                reachedAt,
                lastId);
    }
}
