package stones.web.grading;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * One student's grade on one assignment, with how it came about. Every page and export gets it from {@link #of}.
 *
 * @param points empty if the student never submitted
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

    public static Grade of(AssignmentRules rules, List<AssignmentCase> cases, StudentWork work) {
        Window window = rules.window(work.terms());
        Map<Long, CaseScore> scores = new LinkedHashMap<>();
        cases.forEach(each -> scores.put(each.id(), new CaseScore(each, Optional.empty(), 0, 0, 0, !each.voided())));
        for (Attempt attempt : work.attempts()) {
            CaseScore best = requireNonNull(scores.get(attempt.caseId()));
            double earned = attempt.earnsCredit() ? rules.settings().creditFor(attempt.verdict()) : 0;
            long daysLate = window.daysLate(attempt.receivedAt(), rules.zone());
            double share = earned * rules.settings().shareKept(daysLate);
            // Among attempts that earn nothing the latest wins. Otherwise a verdict on a withdrawn grid would hide it.
            if (share > best.share || (share == best.share && (best.earned == 0 || earned > best.earned))) {
                var score =
                        new CaseScore(best.assignmentCase, Optional.of(attempt), earned, daysLate, share, best.counted);
                scores.put(attempt.caseId(), score);
            }
        }
        countVoidedCasesThatHelp(scores);
        Optional<Double> computed = work.attempts().isEmpty()
                ? Optional.empty()
                : Optional.of(rules.settings().points() * average(scores.values()));
        Optional<Double> points = work.manualGrade().map(ManualGrade::points).or(() -> computed);
        return new Grade(points.map(Points::round), List.copyOf(scores.values()), work.manualGrade());
    }

    /** A voided case keeps its credit by counting only where it raises the average. */
    private static void countVoidedCasesThatHelp(Map<Long, CaseScore> scores) {
        List<CaseScore> bestFirst = scores.values().stream()
                .filter(score -> score.assignmentCase.voided() && score.assignmentCase.countsIfItHelps())
                .sorted(Comparator.comparingDouble(score -> -score.share))
                .toList();
        for (CaseScore score : bestFirst) {
            if (score.share > average(scores.values())) {
                scores.put(
                        score.assignmentCase.id(),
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
