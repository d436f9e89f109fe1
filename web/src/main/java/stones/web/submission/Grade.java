package stones.web.submission;

import static java.util.Objects.requireNonNull;

import java.math.BigDecimal;
import java.time.ZoneId;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import stones.grader.Outcome;
import stones.web.assignment.Assignment;
import stones.web.assignment.Points;
import stones.web.assignment.Policy;
import stones.web.assignment.Slot;
import stones.web.assignment.Window;

/**
 * One student's grade on one assignment, with its working. Every page and export gets it from {@link #of}.
 *
 * @param points empty if the student never submitted
 */
public record Grade(Optional<BigDecimal> points, List<Part> parts, Optional<ManualGrade> override) {
    /** A case's best attempt: what its verdict earns, and what is left of that after its penalty. Both are shares of the case. */
    public record Part(Slot slot, Optional<Attempt> best, double earned, long daysLate, double share, boolean counted) {
        Part counting() {
            return new Part(slot, best, earned, daysLate, share, true);
        }
    }

    public static Grade of(
            Assignment assignment,
            List<Slot> slots,
            Window window,
            List<Attempt> attempts,
            Optional<ManualGrade> override) {
        Policy policy = assignment.policy();
        ZoneId zone = assignment.course().zone();
        Map<Long, Part> parts = new LinkedHashMap<>();
        slots.forEach(slot -> parts.put(slot.id(), new Part(slot, Optional.empty(), 0, 0, 0, !slot.voided())));
        for (Attempt attempt : attempts) {
            Part sofar = requireNonNull(parts.get(attempt.caseId()));
            double earned = !attempt.earnsCredit()
                    ? 0
                    : attempt.verdict() == Outcome.ACCEPTED
                            ? 1
                            : attempt.verdict() == Outcome.NOT_OPTIMAL ? policy.partialCredit() : 0;
            long daysLate = window.daysLate(attempt.receivedAt(), zone);
            double share = earned * kept(policy, daysLate);
            // Of attempts that earn nothing the latest stands, or a verdict on a withdrawn grid would hide the present
            // one.
            if (share > sofar.share || (share == sofar.share && (sofar.earned == 0 || earned > sofar.earned))) {
                parts.put(
                        attempt.caseId(),
                        new Part(sofar.slot, Optional.of(attempt), earned, daysLate, share, sofar.counted));
            }
        }
        // A voided case keeps its credit by counting only where it raises the average.
        for (Part voided : parts.values().stream()
                .filter(part -> part.slot.voided() && part.slot.countsIfItHelps())
                .sorted(Comparator.comparingDouble(part -> -part.share))
                .toList()) {
            if (voided.share > average(parts.values())) {
                parts.put(voided.slot.id(), voided.counting());
            }
        }
        Optional<Double> computed =
                attempts.isEmpty() ? Optional.empty() : Optional.of(policy.points() * average(parts.values()));
        return new Grade(
                override.map(ManualGrade::points).or(() -> computed).map(Points::round),
                List.copyOf(parts.values()),
                override);
    }

    /** The share of a score that is left after so many late days. */
    public static double kept(Policy policy, long daysLate) {
        return Math.max(0, 1 - daysLate * policy.latePenaltyPerDay());
    }

    private static double average(Collection<Part> parts) {
        return parts.stream()
                .filter(Part::counted)
                .mapToDouble(Part::share)
                .average()
                .orElse(0);
    }

    public long countedCases() {
        return parts.stream().filter(Part::counted).count();
    }

    /** Blank if the student never submitted. */
    public String text() {
        return points.map(BigDecimal::toPlainString).orElse("");
    }
}
