package stones.web.assignment.progress;

import java.util.List;
import java.util.Optional;
import stones.web.assignment.Assignment;
import stones.web.grading.AssignmentCase;
import stones.web.grading.Attempt;
import stones.web.grading.StudentProgress;
import stones.web.http.Paging;
import stones.web.http.Request;

/** The page of a student's history that a request asks for, newest first. */
public record HistoryForm(List<StudentProgress.Entry> entries, Paging paging) {
    private static final int PAGE_SIZE = 100;

    /** The path is that of the page which shows the history, of one case or of all. */
    public static HistoryForm read(
            Request request,
            String path,
            ProgressService service,
            Assignment assignment,
            long student,
            StudentProgress progress,
            Optional<AssignmentCase> only) {
        int answers =
                assignment.takesPrograms() ? 0 : only.map(progress::answersTo).orElseGet(progress::answers);
        Paging paging = Paging.of(request, answers, PAGE_SIZE, path);
        List<Attempt> attempts =
                answers == 0 ? List.of() : service.newest(assignment, student, only, paging.offset(), PAGE_SIZE);
        return new HistoryForm(progress.entries(attempts), paging);
    }
}
