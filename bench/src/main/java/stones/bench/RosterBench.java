package stones.bench;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** Measures how long changes to a huge roster hold up the submissions to another course, on SQLite. */
final class RosterBench {
    private static final int ROSTER = 20_000;
    private static final int MERGED = 1000;
    private static final int QUIZZES = 5;

    private RosterBench() {}

    static List<Figure> run() throws Exception {
        String database = BenchDatabases.sqlite();
        try (ServerProcess server = SeededCourse.serve(database, 1);
                MemberListServer lms = new MemberListServer(ROSTER)) {
            ContentionBench.addOtherCourse(server);
            server.post(
                    "/lti/platforms",
                    "{'issuer':'@','clientId':'c','deploymentIds':['d'],'authorizationUrl':'@/auth','tokenUrl':'@/token','jwksUrl':'@/keys'}"
                            .replace("@", lms.address()));
            for (String course : List.of("year", "fresh")) {
                server.post("/courses", "{'slug':'" + course + "','title':'T'}");
            }
            for (int quiz = 0; quiz < QUIZZES; quiz++) {
                server.post(
                        "/courses/year/assignments",
                        "{'slug':'q" + quiz + "','title':'Q','suite':'s','expect':'count','minutes':30}");
            }
            Map<String, Callable<Double>> steps = new LinkedHashMap<>();
            steps.put("a preview", () -> importRoster(server, "?dryRun=true", ROSTER, "A"));
            steps.put("a first import", () -> importRoster(server, "", ROSTER, "A"));
            steps.put("the activation links", () -> server.send("POST", "/api/v1/courses/year/links.csv", "admin", ""));
            steps.put("a drop of all", () -> importRoster(server, "?drop=true", 1, "A"));
            List<Figure> figures = slowestSubmissions(server, steps);

            Jdbi.create(database + "?busy_timeout=20000").useHandle(db -> {
                db.execute(
                        "insert into lti_course (course_id, platform_id, context_id, title, columns_url, members_url) select id, 1, slug, '', '', ? from course where slug in ('year', 'fresh')",
                        lms.address() + "/members");
                db.execute(
                        "insert into lti_column (course_id, assignment_id, url, may_create) select course_id, id, '', false from assignment where minutes is not null");
            });
            steps.clear();
            steps.put("bringing all back", () -> importRoster(server, "", ROSTER, "A"));
            steps.put("moving all to another section", () -> importRoster(server, "", ROSTER, "B"));
            steps.put("an LMS's sync that matches all", () -> sync(server, "year"));
            steps.put("sending all grades again", () -> sendAgain(server));
            figures.addAll(slowestSubmissions(server, steps));

            Jdbi.create(database + "?busy_timeout=20000").useHandle(db -> db.execute("delete from lti_identity"));
            figures.addAll(
                    slowestSubmissions(server, Map.of("an LMS's sync that adds all", () -> sync(server, "fresh"))));
            server.send("POST", "/api/v1/courses/fresh/roster", "admin", roster(MERGED, "A"));
            figures.addAll(slowestSubmissions(
                    server, Map.of("an LMS's sync that merges " + MERGED, () -> sync(server, "fresh"))));
            return figures;
        }
    }

    private static double importRoster(ServerProcess server, String query, int students, String section)
            throws IOException, InterruptedException {
        return server.send("POST", "/api/v1/courses/year/roster" + query, "admin", roster(students, section));
    }

    private static String roster(int students, String section) {
        return IntStream.range(0, students)
                .mapToObj(i -> "y%1$d,Student %1$d,y%1$d@example.test,N%1$d,%2$s".formatted(i, section))
                .collect(joining("\n", "login,name,email,student number,section\n", ""));
    }

    /** Previews and confirms. */
    private static double sync(ServerProcess server, String course) throws IOException, InterruptedException {
        String path = "/courses/" + course + "/lms/roster";
        return confirm(server, path, path, "csrf", "text");
    }

    private static double sendAgain(ServerProcess server) throws IOException, InterruptedException {
        return confirm(server, "/courses/year/lms", "/courses/year/assignments/q0/lms/send", "csrf");
    }

    /** Sends a form with these of a page's hidden fields, and returns the milliseconds taken. */
    private static double confirm(ServerProcess server, String page, String action, String... hidden)
            throws IOException, InterruptedException {
        long start = System.nanoTime();
        String form = server.fetch("GET", page, "admin", "");
        server.submitForm(
                action,
                Stream.of(hidden)
                        .map(name -> name + "="
                                + form.split("name=\"" + name + "\" value=\"", 2)[1]
                                        .split("\"", 2)[0])
                        .collect(joining("&", "confirm=true&", "")));
        return (System.nanoTime() - start) / 1e6;
    }

    private static List<Figure> slowestSubmissions(ServerProcess server, Map<String, Callable<Double>> steps)
            throws Exception {
        List<Figure> figures = new ArrayList<>();
        for (Map.Entry<String, Callable<Double>> step : steps.entrySet()) {
            figures.add(ContentionBench.slowestSubmission(
                    server, step.getKey() + ", 20,000 students, SQLite", step.getValue()));
        }
        return figures;
    }
}
