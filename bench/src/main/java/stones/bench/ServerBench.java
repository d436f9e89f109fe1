package stones.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.FutureTask;

/** Measures the server in a deadline rush and with a large class. The load generator shares the machine. */
final class ServerBench {
    private static final int STUDENTS = 5000;
    private static final int CONNECTIONS = 64;
    /** The JIT compiler needs this long to compile the server when both cores are busy. */
    private static final int WARM_UP_SECONDS = 50;

    private static final int SECONDS = 10;
    private static final int ROUNDS = 5;

    private ServerBench() {}

    static List<Figure> run() throws Exception {
        List<Double> small;
        try (ServerProcess server = SeededCourse.serve(BenchDatabases.sqlite(), STUDENTS / 10)) {
            small = staffWork(server, 15);
        }
        try (ServerProcess server = SeededCourse.serve(BenchDatabases.sqlite(), STUDENTS)) {
            List<Double> large = staffWork(server, 5);
            List<Figure> figures = new ArrayList<>(rush(server));
            List<String> names = List.of("Gradebook page", "Gradebook CSV", "A correction's preview");
            for (int i = 0; i < names.size(); i++) {
                figures.add(Figure.atMost(
                        names.get(i) + ", 500,000 submissions", large.get(i) / 1000, " s", i < 2 ? 1 : 10, ""));
                figures.add(Figure.atMost(
                        names.get(i) + ", 5,000 students against 500",
                        large.get(i) / small.get(i),
                        "x",
                        12,
                        Figure.number(small.get(i)) + " ms for 500"));
            }
            return figures;
        }
    }

    private static List<Figure> rush(ServerProcess server) throws Exception {
        Path requests = SeededCourse.submissions(STUDENTS, 0);
        Path pages = SeededCourse.pages(STUDENTS);
        Path bareFile = Files.createTempDirectory(Bench.FOLDER, "bare").resolve("bare.db");
        List<ServerProcess.Load> ours = new ArrayList<>();
        List<ServerProcess.Load> theirs = new ArrayList<>();
        try (ServerProcess baseline = new ServerProcess(Programs.main(BareServlet.class, bareFile.toString()))) {
            baseline.load(requests, CONNECTIONS, WARM_UP_SECONDS);
            server.load(pages, 4, SECONDS / 2);
            server.load(requests, CONNECTIONS, WARM_UP_SECONDS);
            // The two servers take turns, because the machine's speed drifts.
            for (int round = 0; round < ROUNDS; round++) {
                theirs.add(baseline.load(requests, CONNECTIONS, SECONDS / 2));
                ours.add(server.load(requests, CONNECTIONS, SECONDS / 2));
            }
        }
        ServerProcess.Load rush = ServerProcess.Load.median(ours);
        ServerProcess.Load bare = ServerProcess.Load.median(theirs);
        FutureTask<ServerProcess.Load> browsing = new FutureTask<>(() -> server.load(pages, 4, SECONDS));
        new Thread(browsing).start();
        server.load(requests, CONNECTIONS, SECONDS);
        return List.of(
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
                        150,
                        "bare: " + Figure.number(bare.p99Millis()) + " ms"),
                Figure.atMost(
                        "A student's pages during the rush, p99",
                        browsing.get().p99Millis(),
                        " ms",
                        100,
                        Figure.number(browsing.get().perSecond()) + " pages a second"));
    }

    /** The median milliseconds of the gradebook, its CSV, and a correction's preview. */
    private static List<Double> staffWork(ServerProcess server, int rounds) throws IOException, InterruptedException {
        List<List<Double>> times = List.of(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        for (int round = 0; round < rounds; round++) {
            times.get(0).add(server.send("GET", SeededCourse.COURSE + "/gradebook", "admin", ""));
            times.get(1).add(server.send("GET", "/api/v1" + SeededCourse.COURSE + "/gradebook.csv", "admin", ""));
            times.get(2)
                    .add(server.send(
                            "PUT",
                            "/api/v1" + SeededCourse.ASSIGNMENT + "/cases/1?dryRun=true",
                            "admin",
                            SeededCourse.CORRECTION));
        }
        return times.stream().map(Programs::median).toList();
    }
}
