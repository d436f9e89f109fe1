package stones.web;

import java.io.IOException;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import stones.grader.language.Language;
import stones.grader.program.ProgramJudge;
import stones.grader.worker.Worker;
import stones.web.account.AccountWiring;
import stones.web.account.mail.MailServer;
import stones.web.account.oidc.OidcSettings;
import stones.web.assignment.AssignmentWiring;
import stones.web.common.OutageException;
import stones.web.common.limits.WorkLimiter;
import stones.web.common.remote.KeySets;
import stones.web.course.CourseWiring;
import stones.web.db.Backups;
import stones.web.db.Database;
import stones.web.db.SettingStore;
import stones.web.http.Routes;
import stones.web.http.server.ApiDocument;
import stones.web.http.server.HttpServer;
import stones.web.http.server.Listener;
import stones.web.http.server.Monitor;
import stones.web.lti.LtiWiring;
import stones.web.report.ReportWiring;
import stones.web.roster.RosterWiring;
import stones.web.submission.StorageLimit;
import stones.web.submission.SubmissionWiring;
import stones.web.suite.SuiteWiring;

/** Joins the packages on one database, in their order, for the server, the commands and the tests. */
public final class Application implements AutoCloseable {
    public final Database database;
    public final WorkLimiter limiter;
    public final Routes routes = new Routes();
    public final AccountWiring account;
    final CourseWiring course;
    final SuiteWiring suite;
    final AssignmentWiring assignment;
    final SubmissionWiring submission;
    final RosterWiring roster;
    private final LtiWiring lti;
    private final Clock clock;
    private final Monitor monitor;
    private final BackgroundWork background = new BackgroundWork();
    private @Nullable Worker worker;

    public Application(Database database, Clock clock) {
        this(database, clock, StorageLimit.DEFAULT, Optional.empty(), Optional.empty());
    }

    public Application(
            Database database,
            Clock clock,
            StorageLimit storageLimit,
            Optional<OidcSettings> campus,
            Optional<MailServer> smtp) {
        this.database = database;
        this.clock = clock;
        limiter = new WorkLimiter(clock);
        monitor = new Monitor(limiter);
        account = new AccountWiring(database, RosterWiring.LINK_AUTHORITY, RosterWiring.ADDRESSES, smtp, clock);
        course = new CourseWiring(database, clock);
        suite = new SuiteWiring(database, clock);
        assignment = new AssignmentWiring(database, suite, limiter, clock);
        submission = new SubmissionWiring(database, assignment, storageLimit, clock);
        roster = new RosterWiring(database, account, assignment, clock);
        lti = new LtiWiring(database, assignment, clock);

        KeySets keySets = new KeySets();
        ApiDocument.register(routes);
        account.register(routes, campus, keySets);
        course.register(routes, assignment.courseChanges);
        suite.register(routes, course);
        assignment.register(routes, course, suite);
        submission.register(routes, course, assignment);
        roster.register(routes, course);
        lti.registerLaunches(routes, keySets, account, course, suite, assignment);
        lti.registerCoursePages(routes, course, assignment, roster);
        new ReportWiring(database, course, assignment, submission, clock).register(routes, roster, lti);
        monitor.register(routes, database::checkHealth);
        monitor.gauge("stones.database.bytes", "The size of the database", database::bytes);
        monitor.gauge(
                "stones.backup.timestamp.seconds",
                "When the last backup was taken, or 0",
                () -> Backups.lastTaken(database));
        monitor.gauge("stones.grades.waiting", "Grades that wait to be sent to an LMS", lti.scores::waiting);
        monitor.gauge("stones.mail.waiting", "Mail that is not sent yet, and is still tried", account.mail::waiting);
        monitor.gauge(
                "stones.programs.waiting", "Programs and tests that are not judged yet", submission.queue::waiting);
        monitor.gauge(
                "stones.programs.failed", "Programs that a fault has kept from being judged", submission.queue::failed);
        monitor.gauge(
                "stones.workers",
                "Workers that ask for work",
                () -> submission.queue.presentWorkers().size());
    }

    /** Judges so many programs at once beside the server, until this is closed. */
    public void startWorker(ProgramJudge judge, List<Language> languages, int jobs) throws IOException {
        Logger log = LoggerFactory.getLogger(Worker.class);
        worker =
                new Worker(submission.queue, judge, Worker.hostName() + " (in the server)", languages, jobs, log::info);
    }

    /** Starts a server and its background work, and records its address for the links that commands print. */
    public HttpServer serve(Listener listener) {
        HttpServer.Policies policies = new HttpServer.Policies(account.authenticator, lti.frames);
        HttpServer server = new HttpServer(listener, routes, policies, limiter, monitor, clock);
        server.start();
        try {
            database.putSetting("address", server.url());
        } catch (OutageException e) {
            // A server that starts on a full disk can still show what it has, and recovers as a running one does.
        }
        background.repeat("Finishing deletions", Duration.ofMinutes(1), course.deletions::finishDeletions);
        background.repeat("Deleting expired tickets", Duration.ofHours(1), account.credentials::deleteExpiredTickets);
        background.repeat("Deleting old uploads", Duration.ofHours(1), course.uploads::deleteOld);
        background.repeat("Noting changed grades", Duration.ofMinutes(1), assignment.changes::finishMarking);
        background.repeat("Sending grades", Duration.ofMillis(500), lti.scores::sendAll);
        background.repeat("Queuing rejudges", Duration.ofSeconds(1), assignment.groups::queueRejudges);
        background.repeat("Drawing grids", Duration.ofSeconds(2), assignment.drawAhead::drawAll);
        background.repeat("Deleting old mail", Duration.ofHours(1), account.mail::deleteOld);
        account.mailSender.ifPresent(sender ->
                background.repeat("Sending mail", Duration.ofMillis(500), () -> sender.sendAll(server.url())));
        return server;
    }

    /** Where the server last listened. */
    public String address() {
        return database.read(db -> SettingStore.find(db, "address")).orElse("http://127.0.0.1:8080");
    }

    @Override
    public void close() throws IOException {
        if (worker != null) {
            worker.close();
        }
        background.close();
        suite.close();
        database.close();
    }
}
