package stones.web.grading;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One student's grade on one assignment, with how it came about. Every page and export gets it from {@link #of}.
 *
 * @param points empty if the student never submitted, or if none of their programs is judged yet
 */
public record Grade(Optional<BigDecimal> points, List<CaseScore> cases, Optional<ManualGrade> manualGrade) {
    /**
     * The best attempt on a case.
     *
     * @param earned the share of the case that its verdict earns
     * @param share what is left of that after the late penalty
     */
    public record CaseScore(
            AssignmentCase assignmentCase,
            Optional<Attempt> best,
            double earned,
            long daysLate,
            double share,
            boolean counted) {}

    /** An attempt with what it earns. One that earns nothing needs no calendar, and most are such. */
    record Scored(Attempt attempt, double earned, double share) {
        static Scored of(Attempt attempt, AssignmentRules rules, LateDays lateDays) {
            double earned = attempt.earnsCredit() ? rules.settings().creditFor(attempt) : 0;
            long daysLate = earned == 0 ? 0 : lateDays.at(attempt.receivedAt());
            return new Scored(attempt, earned, earned * rules.settings().shareKept(daysLate));
        }

        /** Of two equals the first wins. If they earn nothing the later does, or a verdict on a withdrawn grid would hide it. */
        Scored orBetter(Scored other) {
            if (share != other.share) {
                return share > other.share ? this : other;
            }
            if (earned != other.earned) {
                return earned > other.earned ? this : other;
            }
            return (attempt.id() > other.attempt.id()) == (earned == 0) ? this : other;
        }
    }

    public static Grade of(AssignmentRules rules, List<AssignmentCase> cases, StudentWork work) {
        LateDays lateDays = new LateDays(rules.window(work.terms()).dueAt(), rules.zone());
        Map<Long, Scored> bestByCase =
                new HashMap<>(2 * Math.min(cases.size(), work.attempts().size()));
        for (Attempt attempt : work.attempts()) {
            if (attempt.isGraded()) {
                bestByCase.merge(attempt.caseId(), Scored.of(attempt, rules, lateDays), Scored::orBetter);
            }
        }
        List<CaseScore> scores = new ArrayList<>(cases.size());
        for (AssignmentCase each : cases) {
            Scored best = bestByCase.get(each.id());
            scores.add(
                    best == null
                            ? new CaseScore(each, Optional.empty(), 0, 0, 0, !each.voided())
                            : new CaseScore(
                                    each,
                                    Optional.of(best.attempt),
                                    best.earned,
                                    lateDays.at(best.attempt.receivedAt()),
                                    best.share,
                                    !each.voided()));
        }
        countVoidedCasesThatHelp(scores);
        Optional<Double> computed = bestByCase.isEmpty()
                ? Optional.empty()
                : Optional.of(rules.settings().points() * average(scores));
        Optional<Double> points = work.manualGrade().map(ManualGrade::points).or(() -> computed);
        return new Grade(points.map(Points::round), List.copyOf(scores), work.manualGrade());
    }

    /** A voided case keeps its credit by counting only where it raises the average. */
    private static void countVoidedCasesThatHelp(List<CaseScore> scores) {
        List<CaseScore> bestFirst = scores.stream()
                .filter(score -> score.assignmentCase.voided() && score.assignmentCase.countsIfItHelps())
                .sorted(Comparator.comparingDouble(score -> -score.share))
                .toList();
        for (CaseScore score : bestFirst) {
            if (score.share > average(scores)) {
                scores.set(
                        scores.indexOf(score),
                        new CaseScore(
                                score.assignmentCase, score.best, score.earned, score.daysLate, score.share, true));
            }
        }
    }

    private static double average(Collection<CaseScore> scores) {
        return scores.stream().filter(CaseScore::counted).collect(Collectors.averagingDouble(CaseScore::share));
    }

    /** What each case that counts is worth, out of the assignment's points. */
    public double pointsPerCase(AssignmentSettings settings) {
        return settings.points() / cases.stream().filter(CaseScore::counted).count();
    }
}
