package stones.web;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import stones.web.account.AccountService;
import stones.web.account.CredentialService;
import stones.web.account.OwnAccountRoutes;
import stones.web.account.Passwords;
import stones.web.account.PeopleRoutes;
import stones.web.account.SignInRoutes;
import stones.web.account.SignInService;
import stones.web.agenda.AgendaRoutes;
import stones.web.agenda.AgendaService;
import stones.web.assignment.AssignmentContext;
import stones.web.assignment.AssignmentRoles;
import stones.web.assignment.AssignmentRoutes;
import stones.web.assignment.AssignmentService;
import stones.web.assignment.ChangeService;
import stones.web.assignment.DrawAheadService;
import stones.web.assignment.GridService;
import stones.web.assignment.OverviewRoutes;
import stones.web.assignment.ProgressService;
import stones.web.assignment.SectionRoutes;
import stones.web.assignment.SectionService;
import stones.web.assignment.SettingsService;
import stones.web.assignment.SourceService;
import stones.web.assignment.StartRoutes;
import stones.web.assignment.StartService;
import stones.web.assignment.StatisticsService;
import stones.web.board.BoardRoutes;
import stones.web.code.BrowserTrial;
import stones.web.code.CodeRoutes;
import stones.web.contest.ProjectorRoutes;
import stones.web.contest.ProjectorService;
import stones.web.contest.ScoreboardRoutes;
import stones.web.contest.ScoreboardService;
import stones.web.correction.CorrectionRoutes;
import stones.web.correction.CorrectionService;
import stones.web.correction.CourseSettingsRoutes;
import stones.web.correction.CourseSettingsService;
import stones.web.course.CourseAccess;
import stones.web.course.CourseDeletionService;
import stones.web.course.CourseRoles;
import stones.web.course.CourseRoutes;
import stones.web.course.CourseService;
import stones.web.db.Database;
import stones.web.db.OutageException;
import stones.web.db.SettingStore;
import stones.web.gradebook.GradebookRoutes;
import stones.web.gradebook.GradebookService;
import stones.web.http.ApiDocument;
import stones.web.http.Authenticator;
import stones.web.http.HttpServer;
import stones.web.http.Listener;
import stones.web.http.Monitor;
import stones.web.http.Routes;
import stones.web.learn.LearnRoutes;
import stones.web.limits.WorkLimiter;
import stones.web.lti.course.LmsCourseRoutes;
import stones.web.lti.course.RosterSyncService;
import stones.web.lti.grades.ColumnService;
import stones.web.lti.grades.ScoreSendingService;
import stones.web.lti.launch.DeepLinkRoutes;
import stones.web.lti.launch.DeepLinkService;
import stones.web.lti.launch.FirstLaunchRoutes;
import stones.web.lti.launch.FirstLaunchService;
import stones.web.lti.launch.FrameRoutes;
import stones.web.lti.launch.LaunchRoutes;
import stones.web.lti.launch.LaunchService;
import stones.web.lti.launch.LaunchVerifier;
import stones.web.lti.launch.NewWindowService;
import stones.web.lti.link.CourseLinkService;
import stones.web.lti.platform.PlatformClient;
import stones.web.lti.platform.PlatformRoutes;
import stones.web.lti.platform.PlatformService;
import stones.web.lti.platform.RegistrationService;
import stones.web.lti.platform.SigningKeyService;
import stones.web.oidc.OidcProvider;
import stones.web.oidc.OidcRoutes;
import stones.web.oidc.OidcService;
import stones.web.oidc.OidcSettings;
import stones.web.people.MergeRoutes;
import stones.web.people.MergeService;
import stones.web.people.PersonRoutes;
import stones.web.people.PersonService;
import stones.web.practice.PracticeRoutes;
import stones.web.practice.PracticeService;
import stones.web.question.QuestionRoutes;
import stones.web.question.QuestionService;
import stones.web.remote.KeySets;
import stones.web.roster.JoinRoutes;
import stones.web.roster.JoinService;
import stones.web.roster.MemberLinkService;
import stones.web.roster.MemberRoutes;
import stones.web.roster.RosterImportRoutes;
import stones.web.roster.RosterService;
import stones.web.similarity.SimilarityRoutes;
import stones.web.similarity.SimilarityService;
import stones.web.submission.BulkRoutes;
import stones.web.submission.BulkSubmissionService;
import stones.web.submission.CaseRoutes;
import stones.web.submission.MeasureService;
import stones.web.submission.ReceiptRoutes;
import stones.web.submission.StorageLimit;
import stones.web.submission.StudentGridRoutes;
import stones.web.submission.SubmissionService;
import stones.web.suite.NewSuiteRoutes;
import stones.web.suite.PreviewService;
import stones.web.suite.SuiteBoardRoutes;
import stones.web.suite.SuiteCaseRoutes;
import stones.web.suite.SuiteEditService;
import stones.web.suite.SuiteMoveRoutes;
import stones.web.suite.SuiteMoveService;
import stones.web.suite.SuiteRoles;
import stones.web.suite.SuiteRoutes;
import stones.web.suite.SuiteService;

/** Wires the services and routes to one database, for the server, the commands and the tests. */
public final class Application implements AutoCloseable {
    public final Database database;
    public final WorkLimiter limiter;
    public final Routes routes = new Routes();
    public final CredentialService credentials;
    public final AccountService accounts;
    final SignInService signIns;
    final CourseService courses;
    final RosterService roster;
    final GridService grids;
    final SuiteService suites;
    final AssignmentService assignments;
    final SubmissionService submissions;
    final StartService starts;

    private final Clock clock;
    private final Monitor monitor;
    private final CourseDeletionService deletions;
    private final ScoreSendingService scores;
    private final BackgroundWork background = new BackgroundWork();

    /** Each preview holds a permit for heavy work, so there are never many threads. */
    private final ExecutorService previewWorkers = Executors.newCachedThreadPool();

    public Application(Database database, Clock clock) {
        this(database, clock, StorageLimit.DEFAULT, Optional.empty());
    }

    public Application(Database database, Clock clock, StorageLimit storageLimit, Optional<OidcSettings> oidc) {
        this.database = database;
        this.clock = clock;
        limiter = new WorkLimiter(clock);
        monitor = new Monitor(limiter);
        Passwords passwords = new Passwords();
        credentials = new CredentialService(database, clock);
        signIns = new SignInService(database, passwords, clock);
        accounts = new AccountService(database, signIns, passwords, MemberLinkService::staffMayIssue, clock);
        courses = new CourseService(database, clock);
        deletions = new CourseDeletionService(database);
        roster = new RosterService(database, accounts, clock);
        grids = new GridService(database);
        suites = new SuiteService(database, clock);
        ProgressService progress = new ProgressService(database, clock);
        assignments = new AssignmentService(database, suites, grids, progress, clock);
        submissions = new SubmissionService(database, grids, progress, storageLimit);
        ChangeService changes = new ChangeService(database, clock);

        CourseRoles<CourseAccess> inCourse = CourseRoles.in(courses, request -> request.path("course"));
        CourseRoles<AssignmentContext> inAssignment = AssignmentRoles.of(inCourse, assignments);
        CourseRoles<AssignmentContext> beforeStart = AssignmentRoles.beforeStart(inCourse, assignments);
        SuiteRoles overSuites = new SuiteRoles(courses, suites);

        monitor.register(routes, database::checkHealth);
        ApiDocument.register(routes);
        new SignInRoutes(signIns, accounts, credentials, oidc.isPresent()).register(routes);
        KeySets keySets = new KeySets();
        oidc.ifPresent(settings -> new OidcRoutes(
                        new OidcService(database, new OidcProvider(settings, keySets), signIns, clock))
                .register(routes));
        new OwnAccountRoutes(signIns, credentials).register(routes);
        new PeopleRoutes(accounts).register(routes);
        new PersonRoutes(new PersonService(database, clock)).register(routes);
        new BoardRoutes().register(routes);
        new LearnRoutes().register(routes);
        new NewSuiteRoutes(suites, new PreviewService(database, suites, previewWorkers, clock), overSuites)
                .register(routes);
        SuiteEditService suiteEdits = new SuiteEditService(database, suites);
        new SuiteRoutes(suites, suiteEdits, overSuites).register(routes);
        new SuiteCaseRoutes(suites, suiteEdits, overSuites).register(routes);
        new SuiteBoardRoutes(suites, overSuites).register(routes);
        new SuiteMoveRoutes(suites, new SuiteMoveService(database), overSuites).register(routes);
        new PracticeRoutes(new PracticeService(database, suites)).register(routes);
        CourseRoutes courseRoutes = new CourseRoutes(courses, deletions, inCourse);
        courseRoutes.register(routes);
        new MemberRoutes(roster, new MemberLinkService(database, accounts, clock), courses, inCourse).register(routes);
        new RosterImportRoutes(roster, inCourse).register(routes);
        new MergeRoutes(new MergeService(database, clock), inCourse).register(routes);
        AssignmentRoutes assignmentPages = new AssignmentRoutes(
                assignments, new SettingsService(changes), courses, suites, inCourse, inAssignment);
        assignmentPages.register(routes);
        StatisticsService statistics = new StatisticsService(database, grids, clock);
        SourceService sources = new SourceService(database);
        QuestionService questions = new QuestionService(database, clock);
        new AgendaRoutes(
                        new AgendaService(
                                database, assignments, progress, questions, new ColumnService(database), clock),
                        courses,
                        courseRoutes)
                .register(routes);
        new QuestionRoutes(questions, inCourse).register(routes);
        new OverviewRoutes(assignments, progress, grids, statistics, sources, courses, questions, inCourse, beforeStart)
                .register(routes);
        starts = new StartService(database, grids, clock);
        new StartRoutes(starts, beforeStart).register(routes);
        new SectionRoutes(new SectionService(database, changes), inAssignment).register(routes);
        JoinService joins = new JoinService(database, signIns, clock);
        new JoinRoutes(joins, inCourse).register(routes);
        new ScoreboardRoutes(new ScoreboardService(database, clock), progress, beforeStart).register(routes);
        new ProjectorRoutes(new ProjectorService(database), grids, joins, inAssignment).register(routes);
        new SimilarityRoutes(new SimilarityService(database, grids, submissions, sources), inAssignment)
                .register(routes);
        new CaseRoutes(submissions, grids, progress, inAssignment).register(routes);
        new StudentGridRoutes(grids, progress, inAssignment).register(routes);
        new ReceiptRoutes(submissions, sources, progress, questions, inAssignment).register(routes);
        BulkSubmissionService bulk = new BulkSubmissionService(database, submissions, grids, progress, sources);
        new BulkRoutes(bulk, grids, progress, inAssignment).register(routes);
        new CodeRoutes(new BrowserTrial(), progress, inAssignment).register(routes);
        new CorrectionRoutes(new CorrectionService(database, changes), progress, grids, inAssignment).register(routes);
        new CourseSettingsRoutes(new CourseSettingsService(database, clock), inCourse).register(routes);
        new GradebookRoutes(new GradebookService(database), courses, inCourse).register(routes);

        SigningKeyService keys = new SigningKeyService(database, clock);
        PlatformClient lms = new PlatformClient(keys, clock);
        scores = new ScoreSendingService(database, progress, lms, clock);
        addLmsRoutes(keys, lms, keySets, assignmentPages);
    }

    private void addLmsRoutes(
            SigningKeyService keys, PlatformClient lms, KeySets keySets, AssignmentRoutes assignmentPages) {
        CourseRoles<CourseAccess> inCourse = assignmentPages.courseRoles();
        PlatformService platforms = new PlatformService(database);
        CourseLinkService links = new CourseLinkService(database, clock);
        ColumnService columns = new ColumnService(database);
        LaunchService launches =
                new LaunchService(database, new LaunchVerifier(keySets, clock), signIns, columns, assignments, clock);
        new PlatformRoutes(platforms, new RegistrationService(database, clock), keys).register(routes);
        new LaunchRoutes(platforms, launches).register(routes);
        new FirstLaunchRoutes(
                        launches,
                        new FirstLaunchService(database, courses, links, assignments, columns),
                        courses,
                        links)
                .register(routes);
        new DeepLinkRoutes(
                        launches,
                        new DeepLinkService(platforms, links, keys, columns),
                        assignments,
                        assignmentPages,
                        inCourse)
                .register(routes);
        new LmsCourseRoutes(
                        platforms,
                        links,
                        columns,
                        new RosterSyncService(database, platforms, links, lms, roster),
                        inCourse,
                        assignmentPages.roles())
                .register(routes);
        new FrameRoutes(new NewWindowService(database, signIns, clock), platforms).register(routes);
    }

    /** Starts a server and its background work, and records its address for the links that commands print. */
    public HttpServer serve(Listener listener) {
        Authenticator authenticator = new Authenticator(credentials::bySignIn, credentials::byToken);
        HttpServer server = new HttpServer(listener, routes, authenticator, limiter, monitor, clock);
        server.start();
        try {
            database.putSetting("address", server.url());
        } catch (OutageException e) {
            // A server that starts on a full disk can still show what it has, and recovers as a running one does.
        }
        background.repeat("Finishing deletions", Duration.ofMinutes(1), deletions::finishDeletions);
        background.repeat("Deleting expired tickets", Duration.ofHours(1), credentials::deleteExpiredTickets);
        background.repeat(
                "Measuring solutions",
                Duration.ofMinutes(10),
                new MeasureService(database, submissions, limiter)::measureAll);
        background.repeat("Sending grades", Duration.ofMillis(500), scores::sendAll);
        background.repeat(
                "Drawing grids", Duration.ofSeconds(2), new DrawAheadService(database, grids, limiter, clock)::drawAll);
        return server;
    }

    /** Where the server last listened. */
    public String address() {
        return database.read(db -> SettingStore.find(db, "address")).orElse("http://127.0.0.1:8080");
    }

    @Override
    public void close() throws IOException {
        background.close();
        previewWorkers.shutdownNow();
        database.close();
    }
}
