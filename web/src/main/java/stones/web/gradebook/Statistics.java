package stones.web.gradebook;

import java.time.Instant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import stones.grader.Outcome;
import stones.reference.wrong.WrongApproach;
import stones.web.assignment.Assignment;
import stones.web.assignment.Revision;
import stones.web.course.Member;
import stones.web.store.Sql;
import stones.web.submission.Attempt;
import stones.web.submission.Grade;

/**
 * How a class is doing on one assignment.
 *
 * @param scores how many students are in each tenth of the points
 * @param wrongApproaches for each, how many students sent a wrong count that it gives
 */
public record Statistics(
        int students,
        boolean released,
        List<Integer> scores,
        List<CaseVerdicts> cases,
        List<Suspect> wrongApproaches,
        List<String> notStarted) {
    private static final int BINS = 10;

    /** Each wrong count costs a run of the wrong approaches, so only the most common are tried. */
    private static final int MAX_DIAGNOSED = 500;

    /** The verdicts are those of each student's best attempt. */
    public record CaseVerdicts(String name, boolean voided, Map<Outcome, Integer> verdicts) {}

    public record Suspect(String id, String description, int students) {}

    static Statistics of(Sql sql, Assignment assignment, Instant now) {
        List<Member> students = Member.students(sql, assignment.course());
        Column column = Column.of(sql, assignment, students, Attempt.all(sql, assignment));
        int[] scores = new int[BINS];
        List<CaseVerdicts> cases = column.slots().stream()
                .map(slot -> new CaseVerdicts(slot.name(), slot.voided(), new EnumMap<>(Outcome.class)))
                .toList();
        List<String> notStarted = new ArrayList<>();
        for (Member student : students) {
            Grade grade = column.grade(student);
            grade.points()
                    .ifPresent(points -> scores[
                            (int) Math.min(
                                    BINS - 1,
                                    BINS
                                            * points.doubleValue()
                                            / Math.max(1e-9, assignment.policy().points()))]++);
            for (int i = 0; i < cases.size(); i++) {
                Map<Outcome, Integer> verdicts = cases.get(i).verdicts;
                grade.parts().get(i).best().ifPresent(best -> verdicts.merge(best.verdict(), 1, Integer::sum));
            }
            if (grade.parts().stream().allMatch(part -> part.best().isEmpty())) {
                notStarted.add(student.login());
            }
        }
        return new Statistics(
                students.size(),
                assignment.isReleased(sql, now),
                Arrays.stream(scores).boxed().toList(),
                cases,
                suspects(sql, assignment),
                notStarted);
    }

    private static List<Suspect> suspects(Sql sql, Assignment assignment) {
        record Sent(long revisionId, long wrongCount, long accountId) {}
        Map<Sent, Set<Long>> senders = new LinkedHashMap<>();
        for (Sent sent : sql.list(
                Sent.class,
                "select revision_id, wrong_count, account_id from submission where assignment_id = ? and wrong_count is not null",
                assignment.id())) {
            senders.computeIfAbsent(new Sent(sent.revisionId, sent.wrongCount, 0), key -> new HashSet<>())
                    .add(sent.accountId);
        }
        Map<WrongApproach, Set<Long>> students = new EnumMap<>(WrongApproach.class);
        senders.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .limit(MAX_DIAGNOSED)
                .forEach(entry -> {
                    for (WrongApproach approach : WrongApproach.thatProduce(
                            entry.getKey().wrongCount,
                            Revision.get(sql, entry.getKey().revisionId).grid())) {
                        students.computeIfAbsent(approach, key -> new HashSet<>())
                                .addAll(entry.getValue());
                    }
                });
        return students.entrySet().stream()
                .map(entry -> new Suspect(
                        entry.getKey().id(),
                        entry.getKey().description(),
                        entry.getValue().size()))
                .sorted(Comparator.comparingInt(suspect -> -suspect.students))
                .toList();
    }
}
