package stones.bench;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Measures staff's work on a large class, beside release 1.1.0 and beside a class of a tenth of its size. */
final class GradebookBench {
    private static final int STUDENTS = 5000;
    private static final Turns TURNS = new Turns(3, 7);

    private record Work(String name, String method, String path, String body) {}

    private static final List<Work> GRADEBOOKS = List.of(
            new Work("Gradebook page", "GET", SeededCourse.COURSE + "/gradebook", ""),
            new Work("Gradebook CSV", "GET", "/api/v1" + SeededCourse.COURSE + "/gradebook.csv", ""));
    private static final Work PREVIEW = new Work(
            "A correction's preview",
            "PUT",
            "/api/v1" + SeededCourse.ASSIGNMENT + "/cases/1?dryRun=true",
            SeededCourse.CORRECTION);

    private GradebookBench() {}

    static List<Figure> run() throws Exception {
        String releasesUrl = BenchDatabases.sqlite();
        List<Figure> figures = new ArrayList<>();
        try (ServerProcess large = SeededCourse.serve(BenchDatabases.sqlite(), STUDENTS);
                ServerProcess small = SeededCourse.serve(BenchDatabases.sqlite(), STUDENTS / 10);
                ServerProcess release = SeededCourse.fill(ServerProcess.release(releasesUrl), releasesUrl, STUDENTS)) {
            for (Work work : GRADEBOOKS) {
                List<Double> millis = byTurns(work, List.of(large, small, release));
                figures.add(Figure.timesAsFast(
                        work.name + ", 500,000 submissions, against 1.1.0",
                        new Pair(millis.get(0), millis.get(2)),
                        "ms",
                        2));
                figures.add(growth(work, millis));
            }
            List<Double> millis = byTurns(PREVIEW, List.of(large, small));
            figures.add(Figure.atMost(PREVIEW.name + ", 500,000 submissions", millis.get(0) / 1000, " s", 10, ""));
            figures.add(growth(PREVIEW, millis));
        }
        return figures;
    }

    private static Figure growth(Work work, List<Double> largeAndSmall) {
        return Figure.atMost(
                work.name + ", 5,000 students against 500",
                largeAndSmall.get(0) / largeAndSmall.get(1),
                "x",
                12,
                Figure.number(largeAndSmall.get(1)) + " ms for 500");
    }

    /** Each server's median milliseconds. */
    private static List<Double> byTurns(Work work, List<ServerProcess> servers) throws Exception {
        return TURNS.medians(servers.stream()
                .<Callable<Double>>map(server -> () -> server.send(work.method, work.path, "admin", work.body))
                .toList());
    }
}
