package stones.web.report.overview;

import static java.util.stream.Collectors.toMap;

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
import java.util.TreeSet;
import java.util.stream.Stream;
import stones.grader.Outcome;
import stones.grader.program.GroupVerdict;
import stones.reference.Grid;
import stones.reference.wrong.WrongApproach;
import stones.testcases.Names;
import stones.web.assignment.Assignment;
import stones.web.assignment.Titles;
import stones.web.assignment.change.AssignmentGrades;
import stones.web.assignment.grid.CaseStore;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.progress.AttemptStore;
import stones.web.assignment.progress.ClassGradeService;
import stones.web.assignment.progress.TermsStore;
import stones.web.common.limits.WorkPermit;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.course.SectionFilter;
import stones.web.db.Database;
import stones.web.grading.Attempt;
import stones.web.submission.program.ProgramStore;

/** Works out a class's statistics, for its staff. */
public record StatisticsService(Database database, GridService grids, Clock clock) {
    private static final int BINS = 10;

    /** Each wrong count or length costs a run of the wrong approaches, so only the most common are tried. */
    private static final int MAX_DIAGNOSED = 500;

    Statistics of(Assignment assignment, SectionFilter filter, WorkPermit permit) {
        List<Member> students = filter.apply(database.read(
                permit,
                db -> MemberStore.bytes(db, assignment.course()) + 4 * AttemptStore.count(db, assignment),
                db -> MemberStore.present(db, assignment.course(), Role.STUDENT)));
        List<Statistics.Approach> approaches = listed(
                assignment.takesPrograms()
                        ? approachesOfPrograms(assignment, students)
                        : wrongApproaches(assignment, students, permit));
        return database.read(db -> {
            List<Statistics.CaseVerdicts> cases = CaseStore.all(db, assignment).stream()
                    .filter(any -> !assignment.takesPrograms())
                    .map(each -> new Statistics.CaseVerdicts(
                            each.name(), Titles.of(each), each.voided(), new EnumMap<>(Outcome.class)))
                    .toList();
            List<Statistics.GroupVerdicts> groups = Stream.ofNullable(assignment.program())
                    .flatMap(setup -> setup.current().rules().groups().stream())
                    .map(group -> new Statistics.GroupVerdicts(group.name(), new EnumMap<>(GroupVerdict.class)))
                    .toList();
            int[] scores = new int[BINS + 1];
            AssignmentGrades grades = ClassGradeService.grade(db, assignment, students, clock.instant(), grade -> {
                grade.points().ifPresent(points -> scores[binOf(points, assignment)]++);
                groups.forEach(group -> grade.cases()
                        .get(0)
                        .best()
                        .map(Attempt::program)
                        .map(program -> program.verdicts().get(group.name()))
                        .ifPresent(verdict -> group.verdicts().merge(verdict, 1, Integer::sum)));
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
            boolean released =
                    TermsStore.release(db, assignment, clock.instant()).isOut();
            scores[BINS - 1] += scores[BINS];
            List<Integer> histogram = Arrays.stream(scores, 0, BINS).boxed().toList();
            return new Statistics(
                    students.size(), released, histogram, scores[BINS], cases, groups, approaches, notStarted);
        });
    }

    /** Full marks are one past the last tenth. */
    private static int binOf(BigDecimal points, Assignment assignment) {
        double most = Math.max(1e-9, assignment.settings().maximum().doubleValue());
        return (int) Math.min(BINS, BINS * (points.doubleValue() / most) + 1e-9);
    }

    /** By their counterexamples. */
    private Map<WrongApproach, Set<String>> approachesOfPrograms(Assignment assignment, List<Member> shown) {
        Map<String, Set<Long>> found = database.read(db -> ProgramStore.approaches(db, assignment));
        Map<WrongApproach, Set<String>> students = new EnumMap<>(WrongApproach.class);
        for (WrongApproach approach : WrongApproach.values()) {
            shown.stream()
                    .filter(student ->
                            found.getOrDefault(approach.id(), Set.of()).contains(student.id()))
                    .forEach(student -> students.computeIfAbsent(approach, key -> new TreeSet<>(Names.NATURAL_ORDER))
                            .add(student.login()));
        }
        return students;
    }

    private Map<WrongApproach, Set<String>> wrongApproaches(
            Assignment assignment, List<Member> shown, WorkPermit permit) {
        record Answer(long revisionId, long count) {}
        Map<Long, String> logins = shown.stream().collect(toMap(Member::id, Member::login));
        Map<Answer, Set<String>> senders = database.read(db -> {
            Map<Answer, Set<String>> found = new LinkedHashMap<>();
            AttemptStore.forEachSized(db, assignment, sent -> {
                String login = logins.get(sent.student());
                Long size = sent.size();
                if (login != null && size != null && sent.attempt().verdict() != Outcome.ACCEPTED) {
                    found.computeIfAbsent(new Answer(sent.attempt().revisionId(), size), key -> new HashSet<>())
                            .add(login);
                }
            });
            return found;
        });
        Map<WrongApproach, Set<String>> students = new EnumMap<>(WrongApproach.class);
        senders.entrySet().stream()
                .sorted(Comparator.comparingInt(entry -> -entry.getValue().size()))
                .limit(MAX_DIAGNOSED)
                .forEach(entry -> {
                    Answer answer = entry.getKey();
                    Grid grid = grids.revision(answer.revisionId, permit).grid();
                    for (WrongApproach approach : WrongApproach.thatProduce(answer.count, grid)) {
                        students.computeIfAbsent(approach, key -> new TreeSet<>(Names.NATURAL_ORDER))
                                .addAll(entry.getValue());
                    }
                });
        return students;
    }

    private static List<Statistics.Approach> listed(Map<WrongApproach, Set<String>> students) {
        List<Statistics.Approach> found = new ArrayList<>();
        students.forEach((approach, who) -> found.add(
                new Statistics.Approach(approach.id(), approach.description(), who.size(), List.copyOf(who))));
        found.sort(Comparator.comparingInt(approach -> -approach.students()));
        return found;
    }
}
