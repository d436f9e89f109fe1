package stones.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;

/** Measures the server in a deadline rush. The load generator shares the machine. */
final class ServerBench {
    private static final int STUDENTS = 5000;
    private static final int CONNECTIONS = 64;
    /** The JIT compiler needs this long to compile the server. */
    private static final int WARM_UP_SECONDS = 50;

    private static final int SECONDS = 10;
    private static final int ROUNDS = 5;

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
        List<ServerProcess.Load> ours = new ArrayList<>();
        List<ServerProcess.Load> theirs = new ArrayList<>();
        List<ServerProcess.Load> released = new ArrayList<>();
        try (ServerProcess baseline = new ServerProcess(Programs.main(BareServlet.class, bareFile.toString()))) {
            baseline.load(requests, CONNECTIONS, WARM_UP_SECONDS / 2);
            warmUp(release, requests);
            server.load(pages, 4, SECONDS / 2);
            warmUp(server, requests);
            // The servers take turns, because the machine's speed drifts.
            for (int round = 0; round < ROUNDS; round++) {
                theirs.add(baseline.load(requests, CONNECTIONS, SECONDS / 2));
                released.add(release.load(requests, CONNECTIONS, SECONDS / 2));
                ours.add(server.load(requests, CONNECTIONS, SECONDS / 2));
            }
        }
        ServerProcess.Load rush = ServerProcess.Load.median(ours);
        ServerProcess.Load bare = ServerProcess.Load.median(theirs);
        FutureTask<ServerProcess.Load> browsing = new FutureTask<>(() -> server.load(pages, 4, SECONDS));
        new Thread(browsing).start();
        server.load(requests, CONNECTIONS, SECONDS);
        double releasedCpu = ServerProcess.Load.median(released).cpuMicros();
        return List.of(
                Figure.ratioAtMost(
                        "A submission's CPU time, against 1.1.0",
                        rush.cpuMicros(),
                        releasedCpu,
                        "microseconds",
                        1 / 3.0),
                new Figure(
                        "Submissions, against a bare servlet",
                        rush.perSecond() / bare.perSecond(),
                        "x",
                        true,
                        1,
                        Figure.number(rush.perSecond()) + " and " + Figure.number(bare.perSecond()) + " a second"),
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
    private static Figure afterManyAnswers(ServerProcess server, String url) throws IOException, InterruptedException {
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
        List<List<Double>> cpu = List.of(new ArrayList<>(), new ArrayList<>());
        for (int round = 0; round < 2 * ROUNDS; round++) {
            IntStream students = round % 2 == 0 ? IntStream.range(senders, STUDENTS) : IntStream.range(0, senders);
            Path requests = Files.write(
                    Bench.FOLDER.resolve("many"),
                    students.mapToObj(i -> "POST /api/v1" + SeededCourse.COURSE + "/assignments/long/cases/"
                                    + (1 + i % 2) + "/submissions Authorization Bearer s" + i)
                            .toList());
            cpu.get(round % 2).add(server.load(requests, CONNECTIONS, 2).cpuMicros());
        }
        double first = Programs.median(cpu.get(0));
        double later = Programs.median(cpu.get(1));
        return Figure.ratioAtMost(
                "A submission's CPU time after 1,000 earlier ones, against a first", later, first, "microseconds", 1.5);
    }
}
