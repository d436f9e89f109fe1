package stones.web.report;

import java.time.Clock;
import stones.web.assignment.AssignmentRoles;
import stones.web.assignment.AssignmentService;
import stones.web.assignment.AssignmentWiring;
import stones.web.assignment.grid.GridService;
import stones.web.assignment.progress.ProgressService;
import stones.web.course.CourseWiring;
import stones.web.db.Database;
import stones.web.http.Routes;
import stones.web.lti.LtiWiring;
import stones.web.report.agenda.AgendaRoutes;
import stones.web.report.agenda.AgendaService;
import stones.web.report.agenda.NewsService;
import stones.web.report.contest.ProjectorRoutes;
import stones.web.report.contest.ProjectorService;
import stones.web.report.contest.ScoreboardRoutes;
import stones.web.report.contest.ScoreboardService;
import stones.web.report.gradebook.GradebookRoutes;
import stones.web.report.gradebook.GradebookService;
import stones.web.report.overview.OverviewRoutes;
import stones.web.report.overview.StatisticsService;
import stones.web.report.similarity.SimilarityRoutes;
import stones.web.report.similarity.SimilarityService;
import stones.web.roster.RosterWiring;
import stones.web.submission.SubmissionWiring;

/** Builds the routes of the reports. No other package needs their services. */
public final class ReportWiring {
    private final Database database;
    private final CourseWiring course;
    private final AssignmentWiring assignment;
    private final SubmissionWiring submission;
    private final Clock clock;

    public ReportWiring(
            Database database,
            CourseWiring course,
            AssignmentWiring assignment,
            SubmissionWiring submission,
            Clock clock) {
        this.database = database;
        this.course = course;
        this.assignment = assignment;
        this.submission = submission;
        this.clock = clock;
    }

    public void register(Routes routes, RosterWiring roster, LtiWiring lti) {
        AssignmentService assignments = assignment.assignments;
        ProgressService progress = assignment.progress;
        GridService grids = assignment.grids;
        AgendaService agenda = new AgendaService(
                database, assignments, progress, submission.questions, submission.queue, lti.columns, clock);
        SimilarityService similarity =
                new SimilarityService(database, grids, submission.submissions, submission.sources);
        new AgendaRoutes(agenda, new NewsService(assignment.announcements, submission.questions, clock), course.courses)
                .register(routes);
        new OverviewRoutes(
                        assignments,
                        progress,
                        grids,
                        new StatisticsService(database, grids, clock),
                        submission.sources,
                        submission.programs,
                        submission.queue,
                        assignment.groups,
                        course.courses,
                        submission.questions,
                        course.roles,
                        assignment.rolesBeforeStart)
                .register(routes);
        new GradebookRoutes(new GradebookService(database, clock), course.courses, course.roles).register(routes);
        new ScoreboardRoutes(new ScoreboardService(database, clock), progress, assignment.rolesBeforeStart)
                .register(routes);
        new ProjectorRoutes(
                        new ProjectorService(database),
                        grids,
                        roster.joins,
                        AssignmentRoles.forAnswers(assignment.roles))
                .register(routes);
        new SimilarityRoutes(similarity, assignment.roles).register(routes);
    }
}
