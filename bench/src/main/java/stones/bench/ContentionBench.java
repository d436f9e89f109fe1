package stones.bench;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.concurrent.atomic.AtomicInteger;

/** Measures how far writes hold each other up: across two servers, and across two courses. */
final class ContentionBench {
    /** At 5 ms, two servers and their database keep two cores nine tenths busy, so waiting is no longer the bound. */
    private static final int DELAY_MILLIS = 8;

    private static final int CONNECTIONS = 32;
    private static final int WARM_UP_SECONDS = 40;
    private static final int SECONDS = 20;
    private static final String OTHER_SUBMISSIONS = "/api/v1/courses/other/assignments/hw/cases/%d/submissions";
    private static final AtomicInteger SENT = new AtomicInteger();

    private ContentionBench() {}

    static List<Figure> run() throws Exception {
        List<Figure> figures = new ArrayList<>(List.of(twoServers()));
        figures.addAll(besideLongWork("SQLite", BenchDatabases.sqlite()));
        figures.addAll(besideLongWork("PostgreSQL", BenchDatabases.postgres()));
        return figures;
    }

    private static Figure twoServers() throws Exception {
        int students = 500;
        String database = BenchDatabases.postgres();
        SeededCourse.serve(database, students).close();
        Path requests = SeededCourse.submissions(students, 0);
        Path otherRequests = SeededCourse.submissions(students, students / 2);
        try (DelayProxy proxy = new DelayProxy(BenchDatabases.POSTGRES_PORT)) {
            String distant = database.replace(":" + BenchDatabases.POSTGRES_PORT, ":" + proxy.port());
            try (ServerProcess first = ServerProcess.judge(distant);
                    ServerProcess second = ServerProcess.judge(distant)) {
                // Without this, Java's compiler would take the cores, and they would be the bound.
                first.load(requests, CONNECTIONS, WARM_UP_SECONDS);
                second.load(otherRequests, CONNECTIONS, WARM_UP_SECONDS);
                proxy.delayMillis = DELAY_MILLIS;
                Callable<Double> toBoth = () -> {
                    FutureTask<ServerProcess.Load> beside =
                            new FutureTask<>(() -> second.load(otherRequests, CONNECTIONS, SECONDS));
                    new Thread(beside).start();
                    return first.load(requests, CONNECTIONS, SECONDS).perSecond()
                            + beside.get().perSecond();
                };
                return Figure.rateAtLeast(
                        "Submissions to two servers against one, with PostgreSQL " + DELAY_MILLIS + " ms away",
                        new Turns(0, 3)
                                .medians(
                                        toBoth,
                                        () -> first.load(requests, 2 * CONNECTIONS, SECONDS)
                                                .perSecond()),
                        1.7);
            }
        }
    }

    private static List<Figure> besideLongWork(String engine, String database) throws Exception {
        try (ServerProcess server = SeededCourse.serve(database, 5000)) {
            addOtherCourse(server);
            return List.of(
                    slowestSubmission(
                            server,
                            "a correction, " + engine,
                            () -> server.send(
                                    "PUT",
                                    "/api/v1" + SeededCourse.ASSIGNMENT + "/cases/1",
                                    "admin",
                                    SeededCourse.CORRECTION)),
                    slowestSubmission(
                            server,
                            "a course's deletion, " + engine,
                            () -> server.send(
                                    "DELETE", "/api/v1" + SeededCourse.COURSE + "?confirm=big", "admin", "")));
        }
    }

    static void addOtherCourse(ServerProcess server) throws IOException, InterruptedException {
        server.post("/courses", "{'slug':'other','title':'Other'}");
        server.post("/courses/other/roster", "s0,Student 0");
        server.post(
                "/courses/other/assignments", "{'slug':'hw','title':'H','suite':'s','expect':'count','attempts':0}");
        for (int warmUp = 0; warmUp < 200; warmUp++) {
            submitToOther(server);
        }
    }

    /** The cases take turns, since each takes only 1,000 answers. */
    static double submitToOther(ServerProcess server) throws IOException, InterruptedException {
        return server.send("POST", OTHER_SUBMISSIONS.formatted(1 + SENT.getAndIncrement() % 20), "s0", "3");
    }

    static Figure slowestSubmission(ServerProcess server, String what, Callable<Double> longWork) throws Exception {
        FutureTask<Double> work = new FutureTask<>(longWork);
        new Thread(work).start();
        List<Double> millis = new ArrayList<>();
        while (!work.isDone()) {
            millis.add(submitToOther(server));
            Thread.sleep(20);
        }
        return Figure.atMost(
                "The slowest submission during " + what,
                Collections.max(millis),
                " ms",
                500,
                "of " + millis.size() + " in " + Figure.number(work.get() / 1000) + " s");
    }
}
