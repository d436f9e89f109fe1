package stones.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;

/** Draws a large class's own grids at their limit, beside release 1.1.0, and has the class open them in one moment. */
final class LargeClassBench {
    private static final int STUDENTS = 400;
    private static final int MILLIS_BETWEEN_SUBMISSIONS = 50;

    /** How long the drawing took, and the sorted times of the submissions to another course meanwhile. */
    private record Drawing(double seconds, List<Double> submissionMillis) {
        double percentile(int percent) {
            return submissionMillis.get(submissionMillis.size() * percent / 100);
        }
    }

    private LargeClassBench() {}

    static List<Figure> run() throws Exception {
        String releasesUrl = BenchDatabases.sqlite();
        Drawing released;
        try (ServerProcess release = SeededCourse.fill(ServerProcess.release(releasesUrl), releasesUrl, STUDENTS)) {
            released = draw(release, releasesUrl);
        }
        String url = BenchDatabases.sqlite();
        try (ServerProcess server = SeededCourse.serve(url, STUDENTS)) {
            Drawing ours = draw(server, url);
            return List.of(
                    Figure.ratioAtMost(
                            "Drawing 100 own grids of 50 x 50 for each of 400 students, against 1.1.0",
                            new Pair(ours.seconds, released.seconds),
                            "s",
                            1 / 3.0),
                    submissions("median", ours.percentile(50), released.percentile(50)),
                    submissions("p99", ours.percentile(99), released.percentile(99)),
                    Figure.atMost(
                            "The last of 400 students who open together gets those grids",
                            slowestOpening(server) / 1000,
                            " s",
                            30,
                            ""));
        }
    }

    private static Figure submissions(String what, double ours, double released) {
        return Figure.ratioAtMost(
                "A submission's " + what + " meanwhile, against 1.1.0", new Pair(ours, released), "ms", 1);
    }

    private static Drawing draw(ServerProcess server, String url) throws IOException, InterruptedException {
        ContentionBench.addOtherCourse(server);
        // A server that is still compiling its submissions would hide what the drawing does to them.
        server.load(SeededCourse.submissions(STUDENTS, 0), 2, 30);
        long start = System.nanoTime();
        server.post(
                SeededCourse.COURSE + "/assignments",
                "{'slug':'own','title':'Own','expect':'count','variants':{'family':'scatter','rows':50,'columns':50,'count':100}}");
        List<Double> millis = new ArrayList<>();
        while (studentsWithGrids(url) < STUDENTS) {
            for (int i = 0; i < 1000 / MILLIS_BETWEEN_SUBMISSIONS; i++) {
                millis.add(ContentionBench.submitToOther(server));
                Thread.sleep(MILLIS_BETWEEN_SUBMISSIONS);
            }
        }
        Collections.sort(millis);
        return new Drawing((System.nanoTime() - start) / 1e9, millis);
    }

    private static double slowestOpening(ServerProcess server) throws InterruptedException, ExecutionException {
        ExecutorService students = Executors.newFixedThreadPool(STUDENTS);
        try {
            List<Callable<Double>> requests = IntStream.range(0, STUDENTS)
                    .<Callable<Double>>mapToObj(i -> () ->
                            server.send("GET", "/api/v1" + SeededCourse.COURSE + "/assignments/own/cases", "s" + i, ""))
                    .toList();
            double slowest = 0;
            for (Future<Double> millis : students.invokeAll(requests)) {
                slowest = Math.max(slowest, millis.get());
            }
            return slowest;
        } finally {
            students.shutdown();
        }
    }

    /** A student's grids are stored together, so the newest case stands for all. */
    private static int studentsWithGrids(String url) {
        String sql =
                "select count(*) from revision where case_id = (select max(id) from assignment_case) and owner_id <> 0";
        return Jdbi.create(url)
                .withHandle(db -> db.select(sql).mapTo(Integer.class).one());
    }
}
