package stones.web.submission;

import java.time.Clock;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentRoles;
import stones.web.assignment.AssignmentWiring;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.progress.ProgressService;
import stones.web.course.CourseRoles;
import stones.web.course.CourseWiring;
import stones.web.db.Database;
import stones.web.http.Routes;
import stones.web.submission.code.BrowserTrial;
import stones.web.submission.code.CodeRoutes;
import stones.web.submission.program.ProgramRoutes;
import stones.web.submission.program.ProgramService;
import stones.web.submission.program.QueueService;
import stones.web.submission.program.WorkerRoutes;
import stones.web.submission.question.QuestionRoutes;
import stones.web.submission.question.QuestionService;

/** Builds the services and routes that take answers and source, and questions about them. */
public final class SubmissionWiring {
    public final SubmissionService submissions;
    public final SourceService sources;
    public final QuestionService questions;
    public final QueueService queue;
    public final ProgramService programs;
    private final BulkSubmissionService bulk;

    public SubmissionWiring(Database database, AssignmentWiring assignment, StorageLimit storageLimit, Clock clock) {
        submissions = new SubmissionService(database, assignment.grids, assignment.progress, storageLimit);
        sources = new SourceService(database, assignment.progress);
        queue = new QueueService(database, clock);
        programs = new ProgramService(database, submissions, assignment.progress, queue, clock);
        questions = new QuestionService(database, clock);
        bulk = new BulkSubmissionService(database, submissions, assignment.grids, assignment.progress, sources);
    }

    public void register(Routes routes, CourseWiring course, AssignmentWiring assignment) {
        GridService grids = assignment.grids;
        ProgressService progress = assignment.progress;
        CourseRoles<AssignmentContext> answering = AssignmentRoles.forAnswers(assignment.roles);
        new CaseRoutes(submissions, grids, progress, answering).register(routes);
        new StudentGridRoutes(grids, progress, answering).register(routes);
        new ReceiptRoutes(
                        submissions,
                        sources,
                        progress,
                        questions,
                        AssignmentRoles.forAnswers(assignment.rolesBeforeStart))
                .register(routes);
        new BulkRoutes(bulk, course.uploads, grids, progress, answering).register(routes);
        new ProgramRoutes(programs, queue, progress, questions, assignment.roles, assignment.rolesBeforeStart)
                .register(routes);
        new WorkerRoutes(queue).register(routes);
        new CodeRoutes(new BrowserTrial(), grids, progress, queue, assignment.roles).register(routes);
        new QuestionRoutes(questions, progress, course.roles, assignment.rolesBeforeStart).register(routes);
    }
}
