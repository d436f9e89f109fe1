package stones.web.assignment;

import java.math.BigDecimal;
import java.time.Clock;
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
import stones.reference.Grid;
import stones.reference.wrong.WrongApproach;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.grading.Attempt;
import stones.web.limits.WorkPermit;

/** Works out a class's statistics, for its staff. */
public record StatisticsService(Database database, GridService grids, Clock clock) {
    private static final int BINS = 10;

    /** Each wrong count costs a run of the wrong approaches, so only the most common are tried. */
    private static final int MAX_DIAGNOSED = 500;

    Statistics of(Assignment assignment, WorkPermit permit) {
        long bytes = database.read(
                db -> MemberStore.bytes(db, assignment.course()) + 4 * AttemptStore.count(db, assignment));
        permit.reserve(bytes);
        List<Statistics.Approach> approaches = wrongApproaches(assignment, permit);
        return database.read(db -> {
            List<Member> students = MemberStore.present(db, assignment.course(), Role.STUDENT);
            List<Statistics.CaseVerdicts> cases = CaseStore.all(db, assignment).stream()
                    .map(each -> new Statistics.CaseVerdicts(each.name(), each.voided(), new EnumMap<>(Outcome.class)))
                    .toList();
            int[] scores = new int[BINS];
            AssignmentGrades grades = ClassGradeService.grade(db, assignment, students, grade -> {
                grade.points().ifPresent(points -> scores[binOf(points, assignment)]++);
                for (int i = 0; i < cases.size(); i++) {
                    Map<Outcome, Integer> verdicts = cases.get(i).verdicts();
                    grade.cases()
                            .get(i)
                            .best()
                            .filter(Attempt::earnsCredit)
                            .ifPresent(best -> verdicts.merge(best.verdict(), 1, Integer::sum));
                }
            });
            List<String> notStarted = students.stream()
                    .filter(student -> !grades.of(student).hasSubmitted())
                    .map(Member::login)
                    .toList();
            boolean released = ClassGradeService.isReleased(db, assignment, clock.instant());
            List<Integer> histogram = Arrays.stream(scores).boxed().toList();
            return new Statistics(students.size(), released, histogram, cases, approaches, notStarted);
        });
    }

    private static int binOf(BigDecimal points, Assignment assignment) {
        double most = Math.max(1e-9, assignment.settings().points());
        return (int) Math.min(BINS - 1, BINS * points.doubleValue() / most);
    }

    private List<Statistics.Approach> wrongApproaches(Assignment assignment, WorkPermit permit) {
        record Answer(long revisionId, long count) {}
        Map<Answer, Set<Long>> senders = new LinkedHashMap<>();
        for (AttemptStore.WrongCount sent : database.read(db -> AttemptStore.wrongCounts(db, assignment))) {
            senders.computeIfAbsent(new Answer(sent.revisionId(), sent.wrongCount()), key -> new HashSet<>())
                    .add(sent.accountId());
        }
        Map<WrongApproach, Set<Long>> students = new EnumMap<>(WrongApproach.class);
        senders.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .limit(MAX_DIAGNOSED)
                .forEach(entry -> {
                    Answer answer = entry.getKey();
                    Grid grid = grids.revision(answer.revisionId, permit).grid();
                    for (WrongApproach approach : WrongApproach.thatProduce(answer.count, grid)) {
                        students.computeIfAbsent(approach, key -> new HashSet<>())
                                .addAll(entry.getValue());
                    }
                });
        List<Statistics.Approach> found = new ArrayList<>();
        students.forEach((approach, ids) ->
                found.add(new Statistics.Approach(approach.id(), approach.description(), ids.size())));
        found.sort(Comparator.comparingInt(approach -> -approach.students()));
        return found;
    }
}
