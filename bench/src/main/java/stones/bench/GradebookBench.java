package stones.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/** Measures staff's work on a large class, beside release 1.1.0 and beside a class of a tenth of its size. */
final class GradebookBench {
    private static final int STUDENTS = 5000;
    private static final int WARM_UP_ROUNDS = 3;
    private static final int ROUNDS = 7;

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

    static List<Figure> run() throws IOException, InterruptedException {
        String releasesUrl = BenchDatabases.sqlite();
        List<Figure> figures = new ArrayList<>();
        try (ServerProcess large = SeededCourse.serve(BenchDatabases.sqlite(), STUDENTS);
                ServerProcess small = SeededCourse.serve(BenchDatabases.sqlite(), STUDENTS / 10);
                ServerProcess release = SeededCourse.fill(ServerProcess.release(releasesUrl), releasesUrl, STUDENTS)) {
            for (Work work : GRADEBOOKS) {
                List<Double> millis = byTurns(work, List.of(large, small, release));
                figures.add(new Figure(
                        work.name + ", 500,000 submissions, against 1.1.0",
                        millis.get(2) / millis.get(0),
                        "x",
                        true,
                        2,
                        Figure.number(millis.get(0)) + " and " + Figure.number(millis.get(2)) + " ms"));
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

    /** Each server's median milliseconds. They take turns, because the machine's speed drifts. */
    private static List<Double> byTurns(Work work, List<ServerProcess> servers)
            throws IOException, InterruptedException {
        List<List<Double>> millis =
                servers.stream().<List<Double>>map(server -> new ArrayList<>()).toList();
        for (int round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
            for (int i = 0; i < servers.size(); i++) {
                millis.get(i).add(servers.get(i).send(work.method, work.path, "admin", work.body));
            }
        }
        return millis.stream()
                .map(times -> Programs.median(times.subList(WARM_UP_ROUNDS, times.size())))
                .toList();
    }
}
