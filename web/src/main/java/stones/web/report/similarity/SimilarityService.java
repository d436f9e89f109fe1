package stones.web.report.similarity;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toMap;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import stones.reference.Grid;
import stones.web.assignment.Assignment;
import stones.web.assignment.grid.CaseStore;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.grid.PersonalGrids;
import stones.web.common.limits.WorkPermit;
import stones.web.course.Member;
import stones.web.course.MemberStore;
import stones.web.course.Role;
import stones.web.db.Database;
import stones.web.submission.SourceService;
import stones.web.submission.SubmissionService;

/** Compares a class's work on one assignment. Answers to a shared grid are never compared, since right ones agree. */
public record SimilarityService(
        Database database, GridService grids, SubmissionService submissions, SourceService sources) {
    /** Grids of about so many cells in all are loaded, to learn whether one copied solution can be told. */
    private static final int SAMPLE_CELLS = 2000;

    /** For an answer, the first student is its sender. */
    public record Pair(
            List<String> logins,
            List<String> names,
            @JsonProperty("case") String caseName,
            String reason,
            @Nullable Long submission) {}

    /** The notes say what could not be told from chance. */
    public record Report(List<Pair> pairs, List<String> notes) {}

    Report compare(Assignment assignment, WorkPermit permit) {
        permit.reserveForSlowWork();
        List<Member> students = database.read(
                permit,
                db -> MemberStore.bytes(db, assignment.course())
                        * CaseStore.all(db, assignment).size(),
                db -> MemberStore.present(db, assignment.course(), Role.STUDENT));
        Map<Long, Member> byId = students.stream().collect(toMap(Member::id, student -> student));
        ChanceLimit limit = new ChanceLimit(students.size());
        List<String> notes = new ArrayList<>(searchSources(assignment, students, limit, permit));
        PersonalGrids recipe = assignment.personalGrids();
        if (recipe != null) {
            notes.addAll(searchAnswers(assignment, recipe, byId.keySet(), limit, permit));
        }
        return new Report(
                limit.listed().stream().map(match -> pair(match, byId)).toList(), notes);
    }

    private List<String> searchSources(
            Assignment assignment, List<Member> students, ChanceLimit limit, WorkPermit permit) {
        SourceMatches files =
                new SourceMatches(HandedOutText.with(assignment.settings().instructions()), limit);
        for (Member student : students) {
            permit.checkpoint();
            sources.latest(assignment, student.id(), permit)
                    .ifPresent(sent -> sent.files().forEach(file -> files.add(student.id(), file.name(), file.text())));
        }
        return files.search();
    }

    private List<String> searchAnswers(
            Assignment assignment, PersonalGrids recipe, Set<Long> students, ChanceLimit limit, WorkPermit permit) {
        ClassGrids ownGrids = database.read(db -> ClassGrids.of(
                recipe,
                SimilarityStore.ownGrids(db, assignment).stream().filter(grid -> students.contains(grid.owner())),
                CaseStore.all(db, assignment)));
        AnswerMatches answers = new AnswerMatches(ownGrids, limit);
        for (long student : ownGrids.byOwner().keySet()) {
            permit.checkpoint();
            answers.add(student, database.read(db -> SimilarityStore.answers(db, assignment, student)), id -> {
                permit.checkpoint();
                return submissions.answer(id, permit);
            });
        }
        long sampled = 1 + SAMPLE_CELLS / recipe.size().cells();
        List<Grid> samples = database.read(db -> SimilarityStore.firstRevisions(db, assignment, sampled)).stream()
                .map(id -> grids.revision(id, permit).grid())
                .toList();
        return answers.notes(assignment.settings().expect(), samples);
    }

    private static Pair pair(Match match, Map<Long, Member> students) {
        List<Member> both =
                List.of(requireNonNull(students.get(match.student())), requireNonNull(students.get(match.classmate())));
        return new Pair(
                both.stream().map(Member::login).toList(),
                both.stream().map(Member::name).toList(),
                match.caseName(),
                match.reason(),
                match.submission());
    }
}
