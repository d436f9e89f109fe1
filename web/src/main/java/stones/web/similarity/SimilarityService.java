package stones.web.similarity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import stones.grader.FeedbackPolicy;
import stones.grader.Outcome;
import stones.grader.answer.Expect;
import stones.reference.Size;
import stones.testcases.Case;
import stones.web.assignment.Assignment;
import stones.web.assignment.AttemptStore;
import stones.web.assignment.CaseStore;
import stones.web.assignment.GridService;
import stones.web.assignment.PersonalGrids;
import stones.web.assignment.Revision;
import stones.web.assignment.SourceService;
import stones.web.board.LimitedGrader;
import stones.web.board.RawAnswer;
import stones.web.common.Secrets;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.grading.AssignmentCase;
import stones.web.grading.Attempt;
import stones.web.grading.SizedAttempt;
import stones.web.limits.WorkPermit;
import stones.web.submission.SubmissionService;

/** Compares a class's work on one assignment. Answers to a shared grid are never compared, since right ones agree. */
public record SimilarityService(
        Database database, GridService grids, SubmissionService submissions, SourceService sources) {
    /** For an answer, the first login is that of its sender. */
    public record Pair(
            List<String> logins,
            @JsonProperty("case") String caseName,
            String reason,
            @Nullable Long submission) {}

    List<Pair> pairs(Assignment assignment, WorkPermit permit) {
        permit.reserveForSlowWork();
        permit.reserve(database.read(db -> MemberStore.bytes(db, assignment.course())
                * CaseStore.all(db, assignment).size()));
        List<Member> students = database.read(db -> MemberStore.present(db, assignment.course(), Role.STUDENT));
        Map<Long, String> logins = students.stream().collect(toMap(Member::id, Member::login));
        PersonalGrids recipe = assignment.personalGrids();
        List<Match> matches = new ArrayList<>(
                recipe == null ? List.of() : answerMatches(assignment, recipe, logins.keySet(), permit));
        SourceMatches files = new SourceMatches();
        for (Member student : students) {
            permit.checkpoint();
            sources.latest(assignment, student.id(), permit)
                    .ifPresent(sent -> sent.files().forEach(file -> files.add(student.id(), file)));
        }
        matches.addAll(files.matches());
        return matches.stream()
                .map(match -> new Pair(
                        List.of(
                                requireNonNull(logins.get(match.student())),
                                requireNonNull(logins.get(match.classmate()))),
                        match.caseName(),
                        match.reason(),
                        match.submission()))
                .toList();
    }

    private List<Match> answerMatches(
            Assignment assignment, PersonalGrids recipe, Set<Long> students, WorkPermit permit) {
        List<SimilarityStore.OwnGrid> ownGrids = database.read(db -> SimilarityStore.ownGrids(db, assignment)).stream()
                .filter(grid -> students.contains(grid.ownerId()))
                .toList();
        Map<Long, String> caseNames = database.read(db -> CaseStore.all(db, assignment)).stream()
                .collect(toMap(AssignmentCase::id, AssignmentCase::name));
        Map<Long, List<SimilarityStore.OwnGrid>> byHash =
                ownGrids.stream().collect(groupingBy(SimilarityStore.OwnGrid::hash));
        Map<List<Long>, Match> onePerPairAndCase = new LinkedHashMap<>();
        Map<Long, Set<CountMatches.Count>> wrongCounts = new TreeMap<>();
        for (SizedAttempt sent : failedAnswers(assignment)) {
            Attempt attempt = sent.attempt();
            if (attempt.verdict() == Outcome.WRONG_COUNT) {
                wrongCounts
                        .computeIfAbsent(sent.student(), key -> new HashSet<>())
                        .add(new CountMatches.Count(attempt.caseId(), requireNonNull(sent.size())));
                continue;
            }
            for (SimilarityStore.OwnGrid solved : gridsSolvedBy(sent, recipe.size(), byHash, permit)) {
                String reason = "The first student's moves do not solve their own grid, but do solve the second one's "
                        + caseNames.get(solved.caseId()) + ".";
                Match match = new Match(
                        sent.student(),
                        solved.ownerId(),
                        requireNonNull(caseNames.get(attempt.caseId())),
                        reason,
                        attempt.id());
                onePerPairAndCase.putIfAbsent(List.of(sent.student(), solved.ownerId(), attempt.caseId()), match);
            }
        }
        List<Match> matches = new ArrayList<>(onePerPairAndCase.values());
        CountMatches counts = new CountMatches(recipe, ownGrids);
        wrongCounts.forEach((student, sent) -> matches.addAll(counts.of(student, sent, caseNames)));
        return matches;
    }

    private List<SizedAttempt> failedAnswers(Assignment assignment) {
        return database.read(db -> {
            List<SizedAttempt> failed = new ArrayList<>();
            AttemptStore.forEachSized(db, assignment, sent -> {
                if (!solves(sent.attempt().verdict())) {
                    failed.add(sent);
                }
            });
            return failed;
        });
    }

    /** None if the sender has that grid too, since they then only pasted their answer under the wrong case. */
    private List<SimilarityStore.OwnGrid> gridsSolvedBy(
            SizedAttempt sent, Size size, Map<Long, List<SimilarityStore.OwnGrid>> byHash, WorkPermit permit) {
        permit.checkpoint();
        RawAnswer answer = submissions.answer(sent.attempt().id(), permit);
        List<SimilarityStore.OwnGrid> equal = ImpliedGrid.of(answer, size)
                .map(grid -> byHash.get(Secrets.hashToLong(grid.toString())))
                .orElse(List.of());
        if (equal.isEmpty() || equal.stream().anyMatch(grid -> grid.ownerId() == sent.student())) {
            return List.of();
        }
        Revision revision = grids.revision(equal.get(0).id(), permit);
        Case theirs = new Case("grid", "grid", revision.grid(), revision.optimum());
        return solves(new LimitedGrader(permit)
                        .grade(theirs, Expect.SEQUENCE, FeedbackPolicy.VERDICT_ONLY, answer)
                        .verdict())
                ? equal
                : List.of();
    }

    private static boolean solves(Outcome verdict) {
        return verdict == Outcome.ACCEPTED || verdict == Outcome.NOT_OPTIMAL;
    }
}
