package stones.web;

import java.io.IOException;
import java.time.Clock;
import stones.web.account.AccountRoutes;
import stones.web.account.Credentials;
import stones.web.account.Links;
import stones.web.account.SignInPages;
import stones.web.account.SignIns;
import stones.web.assignment.AssignmentRoutes;
import stones.web.assignment.Assignments;
import stones.web.board.BoardRoutes;
import stones.web.correction.CorrectionRoutes;
import stones.web.correction.Corrections;
import stones.web.course.CourseRoutes;
import stones.web.course.Courses;
import stones.web.course.MemberRoutes;
import stones.web.course.Members;
import stones.web.course.RosterRoutes;
import stones.web.gradebook.GradebookRoutes;
import stones.web.gradebook.Gradebooks;
import stones.web.http.Assets;
import stones.web.http.HttpServer;
import stones.web.http.Listener;
import stones.web.http.Monitor;
import stones.web.http.Routes;
import stones.web.overview.OverviewRoutes;
import stones.web.practice.Practice;
import stones.web.practice.PracticeRoutes;
import stones.web.store.Database;
import stones.web.store.OutageException;
import stones.web.store.Settings;
import stones.web.submission.BulkRoutes;
import stones.web.submission.CasePages;
import stones.web.submission.Desks;
import stones.web.submission.SubmissionApi;
import stones.web.submission.Submissions;
import stones.web.suite.Previews;
import stones.web.suite.SuiteApi;
import stones.web.suite.SuitePages;
import stones.web.suite.Suites;

/** The services on one database, wired in one place for the server, the commands and the tests. */
public final class Services implements AutoCloseable {
    public final Database database;
    public final Credentials credentials;
    public final Links links;

    final SignIns signIns;
    final Courses courses;
    final Members members;
    final Assignments assignments;
    final Submissions submissions;

    private final Clock clock;
    private final Desks desks;
    private final Monitor monitor = new Monitor();
    private final Suites suites;
    private final Previews previews;

    public Services(Database database, Clock clock) {
        this.database = database;
        credentials = new Credentials(database, clock);
        signIns = new SignIns(database, credentials, clock);
        links = new Links(database, credentials, signIns, Members::vouchesFor, clock);

        suites = new Suites(database, clock);
        previews = new Previews(database, clock);
        this.clock = clock;
        courses = new Courses(database, clock);
        members = new Members(database, links, clock);
        assignments = new Assignments(database, suites, clock);
        desks = new Desks(database, clock);
        submissions = new Submissions(database, desks);
    }

    public Routes routes() {
        Routes routes = new Routes();
        Assets.register(routes);
        monitor.register(routes, database::probe);
        new SignInPages(signIns, links, credentials).register(routes);
        new AccountRoutes(signIns, links, credentials).register(routes);
        new BoardRoutes().register(routes);
        new SuitePages(suites, previews).register(routes);
        new SuiteApi(suites).register(routes);
        new PracticeRoutes(new Practice(database)).register(routes);
        new CourseRoutes(courses).register(routes);
        new MemberRoutes(courses, members).register(routes);
        new RosterRoutes(courses, members).register(routes);
        new AssignmentRoutes(courses, assignments, suites).register(routes);
        new SubmissionApi(desks, submissions).register(routes);
        new CasePages(desks, submissions).register(routes);
        new BulkRoutes(desks, submissions).register(routes);
        Gradebooks gradebooks = new Gradebooks(database, clock);
        new GradebookRoutes(courses, gradebooks).register(routes);
        new CorrectionRoutes(desks, new Corrections(database, clock)).register(routes);
        new OverviewRoutes(courses, assignments, desks, gradebooks).register(routes);
        return routes;
    }

    /** Starts a server, and records its address for the links that commands print. */
    public HttpServer serve(Listener listener, Routes routes) {
        HttpServer server = new HttpServer(listener, routes, credentials, monitor, clock);
        server.start();
        try {
            database.change(sql -> Settings.put(sql, "address", server.url()));
        } catch (OutageException e) {
            // A server that starts on a full disk can still show what it has, and heals as one that was running does.
        }
        return server;
    }

    /** Where the server last listened. */
    public String address() {
        return database.read(sql -> Settings.get(sql, "address")).orElse("http://127.0.0.1:8080");
    }

    @Override
    public void close() throws IOException {
        previews.close();
        database.close();
    }
}
