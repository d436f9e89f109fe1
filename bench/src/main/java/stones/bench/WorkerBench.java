package stones.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import stones.testcases.Json;

/** Measures programs on their way through a server's queue. The programs are the tests' search, bitmask and flow in each language. */
final class WorkerBench {
    private static final int STUDENTS = 250;
    private static final String PAGE = SeededCourse.COURSE + "/assignments/code";
    private static final Path METHODS = Path.of("grader/src/test/resources/methods");

    /** Three in four are C++ or Java, as public solutions are. */
    private static final List<String> LANGUAGES =
            List.of("cpp java cpp py cpp java cpp py cpp java cpp js cpp py cpp go".split(" ", -1));

    /** Of ten, seven are right, two get as far as the second group, and one uses up the time of two groups. */
    private static final List<String> MIX =
            List.of("flow flow bitmask flow flow search flow bitmask flow flow".split(" ", -1));

    private final ServerProcess server;
    private int sent;

    private WorkerBench(ServerProcess server) throws IOException, InterruptedException {
        this.server = server;
        server.post(SeededCourse.COURSE + "/assignments", "{'slug':'code','title':'Code','program':{}}");
        // Each language has then passed its self-test.
        for (String language : Set.copyOf(LANGUAGES)) {
            send("flow." + language);
        }
        drain();
    }

    private static ServerProcess serve(int workers) throws IOException, InterruptedException {
        String database = BenchDatabases.sqlite();
        return SeededCourse.fill(ServerProcess.withWorkers(database, workers), database, STUDENTS);
    }

    static List<Figure> run() throws Exception {
        try (ServerProcess one = serve(1);
                ServerProcess two = serve(2)) {
            WorkerBench alone = new WorkerBench(one);
            WorkerBench together = new WorkerBench(two);
            Pair seconds = new Turns(0, 3).medians(together::judgeRightPrograms, alone::judgeRightPrograms);
            List<Figure> figures = new ArrayList<>(
                    List.of(together.delay(), Figure.timesAsFast("Two workers against one", seconds, "s", 1.7)));
            figures.addAll(together.rush());
            return figures;
        }
    }

    private JsonNode send(String file) throws IOException, InterruptedException {
        String student = "s" + sent++ % STUDENTS;
        return Json.parse(
                server.upload("/api/v1" + PAGE + "/programs", student, file, Files.readString(METHODS.resolve(file))),
                JsonNode.class);
    }

    private boolean isDrained() throws IOException, InterruptedException {
        return Json.parse(server.fetch("GET", "/api/v1/workers", "admin", ""), JsonNode.class)
                        .path("waiting")
                        .asInt()
                == 0;
    }

    private void drain() throws IOException, InterruptedException {
        while (!isDrained()) {
            Thread.sleep(100);
        }
    }

    /** Returns the seconds taken. */
    private double judgeRightPrograms() throws IOException, InterruptedException {
        long start = System.nanoTime();
        for (String language : LANGUAGES) {
            send("flow." + language);
        }
        drain();
        return (System.nanoTime() - start) / 1e9;
    }

    /** Does what the page's script does. Only the program's CPU time is taken off, so starting its sandboxes counts as delay. */
    private Figure delay() throws IOException, InterruptedException {
        List<Double> seconds = new ArrayList<>();
        for (int round = 0; round < 9; round++) {
            long start = System.nanoTime();
            JsonNode receipt = send("flow.py");
            String path = PAGE + "/programs/" + receipt.path("id");
            String student = receipt.path("login").asText();
            server.fetch("GET", path, student, "");
            for (JsonNode poll = poll(path, student); poll.has("text"); poll = poll(path, student)) {
                Thread.sleep(poll.path("pauseMillis").asLong());
            }
            server.fetch("GET", path, student, "");
            double whole = (System.nanoTime() - start) / 1e9;
            JsonNode groups = Json.parse(server.fetch("GET", "/api/v1" + path, student, ""), JsonNode.class)
                    .path("groups");
            seconds.add(whole
                    - groups.valueStream()
                                    .mapToLong(group -> group.path("cpuMillis").asLong())
                                    .sum()
                            / 1000.0);
        }
        return Figure.atMost(
                "From a program's upload to its result on the page, beyond its CPU time",
                Collections.max(seconds),
                " s",
                1,
                "median " + Figure.number(Programs.median(seconds)) + " s");
    }

    private JsonNode poll(String path, String student) throws IOException, InterruptedException {
        return Json.parse(server.fetch("GET", path + "/status", student, ""), JsonNode.class);
    }

    private List<Figure> rush() throws Exception {
        server.load(SeededCourse.submissions(STUDENTS, 0), 4, 10);
        long start = System.nanoTime();
        FutureTask<Double> slowestReceipt = new FutureTask<>(this::sendInOneMinute);
        new Thread(slowestReceipt).start();
        List<Double> millis = new ArrayList<>();
        while (!slowestReceipt.isDone() || millis.size() % 20 != 0 || !isDrained()) {
            String answers =
                    "/api/v1" + SeededCourse.ASSIGNMENT + "/cases/" + (1 + millis.size() % 19) + "/submissions";
            millis.add(server.send("POST", answers, "s" + millis.size() % STUDENTS, "3"));
            Thread.sleep(50);
        }
        String drained = "drained " + Figure.number((System.nanoTime() - start) / 1e9 - 60) + " s after the deadline";
        Collections.sort(millis);
        return List.of(
                Figure.atMost(
                        "The slowest receipt of 250 programs in one minute",
                        slowestReceipt.get(),
                        " ms",
                        1000,
                        drained),
                Figure.atMost(
                        "An answer's p99 while those are judged",
                        millis.get(millis.size() * 99 / 100),
                        " ms",
                        150,
                        "of " + millis.size()));
    }

    /** Returns the milliseconds of the slowest receipt. */
    private double sendInOneMinute() throws IOException, InterruptedException {
        long start = System.nanoTime();
        double slowest = 0;
        for (int i = 0; i < STUDENTS; i++) {
            TimeUnit.NANOSECONDS.sleep(start + TimeUnit.MINUTES.toNanos(i) / STUDENTS - System.nanoTime());
            long before = System.nanoTime();
            send(MIX.get(i % MIX.size()) + "." + LANGUAGES.get(i / MIX.size() % LANGUAGES.size()));
            slowest = Math.max(slowest, (System.nanoTime() - before) / 1e6);
        }
        return slowest;
    }
}
