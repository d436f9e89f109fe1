package stones.bench;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.stream.IntStream;
import org.jdbi.v3.core.Jdbi;

/** Has a large class open an assignment in one moment, with own grids at their limit. */
final class LargeClassBench {
    private static final int STUDENTS = 400;

    private LargeClassBench() {}

    static List<Figure> run() throws Exception {
        String database = BenchDatabases.sqlite();
        ExecutorService students = Executors.newFixedThreadPool(STUDENTS);
        try (ServerProcess server = SeededCourse.serve(database, STUDENTS)) {
            long start = System.nanoTime();
            server.post(
                    SeededCourse.COURSE + "/assignments",
                    "{'slug':'own','title':'Own','expect':'count','variants':{'family':'scatter','rows':50,'columns':50,'count':100}}");
            while (studentsWithGrids(database) < STUDENTS) {
                Thread.sleep(1000);
            }
            double drawing = (System.nanoTime() - start) / 1e9;
            List<Callable<Double>> requests = IntStream.range(0, STUDENTS)
                    .<Callable<Double>>mapToObj(i -> () ->
                            server.send("GET", "/api/v1" + SeededCourse.COURSE + "/assignments/own/cases", "s" + i, ""))
                    .toList();
            double slowest = 0;
            for (Future<Double> millis : students.invokeAll(requests)) {
                slowest = Math.max(slowest, millis.get());
            }
            return List.of(Figure.atMost(
                    "The last of 400 students who open together gets 100 own grids of 50 x 50",
                    slowest / 1000,
                    " s",
                    30,
                    "drawn ahead in " + Figure.number(drawing) + " s"));
        } finally {
            students.shutdown();
        }
    }

    private static int studentsWithGrids(String database) {
        String sql = "select count(distinct owner_id) from revision where owner_id <> 0";
        return Jdbi.create(database)
                .withHandle(db -> db.select(sql).mapTo(Integer.class).one());
    }
}
