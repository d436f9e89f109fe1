package stones.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jdbi.v3.core.Jdbi;

/** Measures the server in a deadline rush. The load generator shares the machine. */
final class ServerBench {
    private static final int STUDENTS = 5000;
    private static final int CONNECTIONS = 64;
    /** The JIT compiler needs this long to compile the server. */
    private static final int WARM_UP_SECONDS = 50;

    private static final int SECONDS = 10;
    private static final Turns TURNS = new Turns(0, 5);

    private ServerBench() {}

    static List<Figure> run() throws Exception {
        String url = BenchDatabases.sqlite();
        String releasesUrl = BenchDatabases.sqlite();
        try (ServerProcess server = SeededCourse.serve(url, STUDENTS);
                ServerProcess release = SeededCourse.fill(ServerProcess.release(releasesUrl), releasesUrl, STUDENTS)) {
            List<Figure> figures = new ArrayList<>(rush(server, release));
            figures.add(afterManyAnswers(server, url));
            return figures;
        }
    }

    private static List<Figure> rush(ServerProcess server, ServerProcess release) throws Exception {
        Path requests = SeededCourse.submissions(STUDENTS, 0);
        Path pages = SeededCourse.pages(STUDENTS);
        Path bareFile = Files.createTempDirectory(Bench.FOLDER, "bare").resolve("bare.db");
        List<List<ServerProcess.Load>> loads;
        try (ServerProcess baseline = new ServerProcess(Programs.main(BareServlet.class, bareFile.toString()))) {
            baseline.load(requests, CONNECTIONS, WARM_UP_SECONDS / 2);
            warmUp(release, requests);
            server.load(pages, 4, SECONDS / 2);
            warmUp(server, requests);
            loads = TURNS.results(Stream.of(server, release, baseline)
                    .<Callable<ServerProcess.Load>>map(each -> () -> each.load(requests, CONNECTIONS, SECONDS / 2))
                    .toList());
        }
        ServerProcess.Load rush = ServerProcess.Load.median(loads.get(0));
        ServerProcess.Load released = ServerProcess.Load.median(loads.get(1));
        ServerProcess.Load bare = ServerProcess.Load.median(loads.get(2));
        FutureTask<ServerProcess.Load> browsing = new FutureTask<>(() -> server.load(pages, 4, SECONDS));
        new Thread(browsing).start();
        server.load(requests, CONNECTIONS, SECONDS);
        return List.of(
                Figure.ratioAtMost(
                        "A submission's CPU time, against 1.1.0",
                        new Pair(rush.cpuMicros(), released.cpuMicros()),
                        "microseconds",
                        1 / 3.0),
                Figure.rateAtLeast(
                        "Submissions, against a bare servlet", new Pair(rush.perSecond(), bare.perSecond()), 1),
                Figure.atMost(
                        "Submissions, p99",
                        rush.p99Millis(),
                        " ms",
                        100,
                        "bare: " + Figure.number(bare.p99Millis()) + " ms"),
                Figure.atMost(
                        "A student's pages during the rush, p99",
                        browsing.get().p99Millis(),
                        " ms",
                        100,
                        Figure.number(browsing.get().perSecond()) + " pages a second"));
    }

    /** Few connections come first, because 64 busy threads leave the JIT compiler too little of two cores to finish. */
    private static void warmUp(ServerProcess server, Path requests) throws IOException, InterruptedException {
        server.load(requests, 2, WARM_UP_SECONDS);
        server.load(requests, CONNECTIONS, WARM_UP_SECONDS / 2);
    }

    /** In a second assignment, some students have sent 500 answers to each of two cases, and the others none. */
    private static Figure afterManyAnswers(ServerProcess server, String url) throws Exception {
        int senders = 200;
        server.post(
                SeededCourse.COURSE + "/assignments",
                "{'slug':'long','title':'Long','suite':'s','expect':'either','attempts':0}");
        Jdbi.create(url).useHandle(db -> db.execute("""
                with recursive round (n) as (select 1 union all select n + 1 from round where n < 500)
                insert into submission (assignment_id, account_id, revision_id, received_at, verdict, wrong_count, expect, answer)
                select c.assignment_id, a.id, r.id, n, 'WRONG_COUNT', 5, 'EITHER', x'35'
                from round, account a, assignment_case c join revision r on r.case_id = c.id
                where c.assignment_id = 2 and c.name in ('1', '2') and a.login <> 'admin' and cast(substr(a.login, 2) as integer) < ?""", senders));
        Pair cpu = TURNS.medians(
                () -> cpuMicros(server, IntStream.range(0, senders)),
                () -> cpuMicros(server, IntStream.range(senders, STUDENTS)));
        return Figure.ratioAtMost(
                "A submission's CPU time after 1,000 earlier ones, against a first", cpu, "microseconds", 1.5);
    }

    private static double cpuMicros(ServerProcess server, IntStream students) throws IOException, InterruptedException {
        Path requests = Files.write(
                Bench.FOLDER.resolve("many"),
                students.mapToObj(i -> "POST /api/v1" + SeededCourse.COURSE + "/assignments/long/cases/" + (1 + i % 2)
                                + "/submissions Authorization Bearer s" + i)
                        .toList());
        return server.load(requests, CONNECTIONS, 2).cpuMicros();
    }
}
