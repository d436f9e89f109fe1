package stones.web;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import stones.web.account.AccountRoutes;
import stones.web.account.Credentials;
import stones.web.account.Links;
import stones.web.account.SignInPages;
import stones.web.account.SignIns;
import stones.web.assignment.AssignmentRoutes;
import stones.web.assignment.Assignments;
import stones.web.board.BoardRoutes;
import stones.web.board.Judge;
import stones.web.correction.CorrectionRoutes;
import stones.web.correction.Corrections;
import stones.web.course.CourseRoutes;
import stones.web.course.Courses;
import stones.web.course.MemberRoutes;
import stones.web.course.Members;
import stones.web.course.RosterRoutes;
import stones.web.gradebook.GradebookRoutes;
import stones.web.gradebook.Gradebooks;
import stones.web.http.Access;
import stones.web.http.Assets;
import stones.web.http.Bound;
import stones.web.http.HttpServer;
import stones.web.http.Reply;
import stones.web.http.Routes;
import stones.web.overview.OverviewRoutes;
import stones.web.practice.Practice;
import stones.web.practice.PracticeRoutes;
import stones.web.store.Database;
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
    private final Judge judge;
    private final Suites suites;
    private final Previews previews;

    public Services(Path data, Clock clock) throws IOException {
        database = Database.open(data);
        credentials = new Credentials(database, clock);
        signIns = new SignIns(database, credentials, clock);
        links = new Links(database, credentials, signIns, Members::vouchesFor, clock);
        Bound heavy = new Bound(Math.max(2, Runtime.getRuntime().availableProcessors() / 2));
        judge = new Judge(heavy);
        suites = new Suites(database, clock);
        previews = new Previews(database, heavy, clock);
        this.clock = clock;
        courses = new Courses(database, clock);
        members = new Members(database, links, clock);
        assignments = new Assignments(database, suites, judge, clock);
        desks = new Desks(database, judge, clock);
        submissions = new Submissions(database, desks, judge, clock);
    }

    public Routes routes() {
        Routes routes = new Routes();
        Assets.register(routes);
        routes.get(
                "/healthz",
                Access.PUBLIC,
                request -> Reply.json(Map.of(
                        "status",
                        database.read(
                                sql -> sql.find(String.class, "select 'ok'").orElseThrow()))));
        new SignInPages(signIns, links, credentials).register(routes);
        new AccountRoutes(signIns, links, credentials).register(routes);
        new BoardRoutes(judge).register(routes);
        new SuitePages(suites, previews).register(routes);
        new SuiteApi(suites, previews).register(routes);
        new PracticeRoutes(new Practice(database), judge).register(routes);
        new CourseRoutes(courses).register(routes);
        new MemberRoutes(courses, members).register(routes);
        new RosterRoutes(courses, members).register(routes);
        new AssignmentRoutes(courses, assignments, suites).register(routes);
        new SubmissionApi(desks, submissions, judge).register(routes);
        new CasePages(desks, submissions, judge).register(routes);
        new BulkRoutes(desks, submissions).register(routes);
        Gradebooks gradebooks = new Gradebooks(database, clock);
        new GradebookRoutes(courses, gradebooks).register(routes);
        new CorrectionRoutes(desks, new Corrections(database, clock), judge).register(routes);
        new OverviewRoutes(courses, assignments, desks, gradebooks).register(routes);
        return routes;
    }

    /** Starts a server, and records its address for the links that commands print. */
    public HttpServer serve(String host, int port, Routes routes) {
        HttpServer server = new HttpServer(host, port, routes, credentials);
        server.start();
        database.change(sql -> sql.update(
                "insert into setting (name, value) values ('address', ?) on conflict (name) do update set value = excluded.value",
                server.address()));
        return server;
    }

    /** Where the server last listened. */
    public String address() {
        return database.read(sql -> sql.find(String.class, "select value from setting where name = 'address'"))
                .orElse("http://127.0.0.1:8080");
    }

    @Override
    public void close() {
        previews.close();
        database.close();
    }
}
