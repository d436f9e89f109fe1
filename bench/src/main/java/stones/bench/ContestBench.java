package stones.bench;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** A contest in which everyone submits every ten seconds, first with nobody watching the scoreboard and then with everyone. */
final class ContestBench {
    private static final int CONTESTANTS = 500;
    private static final int SECONDS = 45;
    /** A difference of a few percent shows only in many short rounds. */
    private static final Turns LOOKS = new Turns(10, 40);

    private static final int MILLIS_BETWEEN_SUBMISSIONS = 10_000 / CONTESTANTS;

    /** As in the page's script. */
    private static final int MILLIS_BETWEEN_LOOKS = 1500;

    private static final String CONTEST = SeededCourse.COURSE + "/assignments/contest";
    private static final String SOLUTION = "2 1 2 2\n2 2 1 2\n1 2 0 2\n";

    /** The others answer only this many cases. The leader solves more and more, so each new result shows in the first row. */
    private static final int COMMON_CASES = 5;

    private static final int LEADERS_CASES = 15;
    private static final Pattern LEADERS_SOLVED = Pattern.compile("Student 0</bdi>.*?<td>(\\d+)</td>", Pattern.DOTALL);

    private final ServerProcess server;
    private final Map<Integer, Long> leaderSentAt = new ConcurrentHashMap<>();
    private final List<Double> secondsToBoard = new CopyOnWriteArrayList<>();

    private ContestBench(ServerProcess server) {
        this.server = server;
    }

    static List<Figure> run() throws Exception {
        try (ServerProcess server = SeededCourse.serve(BenchDatabases.sqlite(), CONTESTANTS)) {
            server.post(
                    SeededCourse.COURSE + "/assignments",
                    "{'slug':'contest','title':'Contest','suite':'s','expect':'sequence','scoreboard':true}");
            ContestBench bench = new ContestBench(server);
            // The first round warms the server up.
            bench.round(true, false);
            double alone = bench.round(false, false);
            double watched = bench.round(true, true);
            return List.of(
                    Figure.atMost(
                            "The last of 500 boards to show a result",
                            Collections.max(bench.secondsToBoard),
                            " s",
                            3,
                            "median " + Figure.number(Programs.median(bench.secondsToBoard)) + " s"),
                    Figure.atMost(
                            "A submission's p99 while 500 watch",
                            watched,
                            " ms",
                            150,
                            Figure.number(alone) + " ms while nobody does"),
                    bench.frozenAgainstLive());
        }
    }

    /** After the freeze, everyone solves a case that nobody had solved, and beats the shortest solution to another. */
    private Figure frozenAgainstLive() throws Exception {
        for (int student = 0; student < CONTESTANTS; student++) {
            submit(student, LEADERS_CASES + 1, "2 1 2 2\n2 2 2 1\n" + SOLUTION);
        }
        String frozenSince = freezeAt(Instant.now());
        String notYetFrozen = freezeAt(Instant.now().plus(Duration.ofHours(1)));
        for (int student = 0; student < CONTESTANTS; student++) {
            submit(student, LEADERS_CASES + 1, SOLUTION);
            submit(student, LEADERS_CASES + 2, SOLUTION);
        }
        Path looks = Files.write(
                Bench.FOLDER.resolve("looks"),
                IntStream.range(0, CONTESTANTS)
                        .mapToObj(i -> "GET " + CONTEST + "/scoreboard/rows Cookie stones_sign_in=in-s" + i)
                        .toList());
        Pair cpu = LOOKS.medians(() -> cpuMicros(looks, frozenSince), () -> cpuMicros(looks, notYetFrozen));
        return Figure.ratioAtMost("A frozen board's CPU time, against a live one", cpu, "microseconds a look", 1);
    }

    private double cpuMicros(Path looks, String settings) throws IOException, InterruptedException {
        server.send("PUT", "/api/v1" + CONTEST, "admin", settings);
        return server.load(looks, 8, 1).cpuMicros();
    }

    private static String freezeAt(Instant time) {
        return "{\"freezeAt\":\"" + time + "\"}";
    }

    /** Returns the submissions' 99th percentile, in milliseconds. */
    private double round(boolean watching, boolean leading) throws InterruptedException, ExecutionException {
        long end = System.nanoTime() + TimeUnit.SECONDS.toNanos(SECONDS);
        ScheduledExecutorService threads = Executors.newScheduledThreadPool(CONTESTANTS + 50);
        try {
            List<Future<?>> others = new ArrayList<>();
            for (int i = 0; watching && i < CONTESTANTS; i++) {
                String login = "s" + i;
                others.add(threads.schedule(
                        () -> watch(login, end), (long) i * MILLIS_BETWEEN_LOOKS / CONTESTANTS, TimeUnit.MILLISECONDS));
            }
            if (leading) {
                others.add(threads.submit(this::lead));
            }
            List<Future<Double>> sent = new ArrayList<>();
            for (int i = 0; i < SECONDS * 1000 / MILLIS_BETWEEN_SUBMISSIONS; i++) {
                int student = 1 + i % (CONTESTANTS - 1);
                int caseNumber = 1 + i / CONTESTANTS % COMMON_CASES;
                sent.add(threads.schedule(
                        () -> submit(student, caseNumber, SOLUTION),
                        (long) i * MILLIS_BETWEEN_SUBMISSIONS,
                        TimeUnit.MILLISECONDS));
            }
            List<Double> millis = new ArrayList<>();
            for (Future<Double> each : sent) {
                millis.add(each.get());
            }
            for (Future<?> each : others) {
                each.get();
            }
            Collections.sort(millis);
            return millis.get(millis.size() * 99 / 100);
        } finally {
            threads.shutdownNow();
        }
    }

    private double submit(int student, int caseNumber, String answer) throws IOException, InterruptedException {
        return server.send(
                "POST", "/api/v1" + CONTEST + "/cases/" + caseNumber + "/submissions", "s" + student, answer);
    }

    private boolean lead() throws IOException, InterruptedException {
        for (int solved = 1; solved <= LEADERS_CASES; solved++) {
            if (solved > COMMON_CASES) {
                Thread.sleep(3700);
                leaderSentAt.put(solved, System.nanoTime());
            }
            submit(0, solved, SOLUTION);
        }
        return true;
    }

    private boolean watch(String login, long end) throws IOException, InterruptedException {
        int seen = COMMON_CASES;
        while (System.nanoTime() < end) {
            Matcher leader = LEADERS_SOLVED.matcher(server.fetch("GET", CONTEST + "/scoreboard/rows", login, ""));
            int solved = leader.find() ? Integer.parseInt(leader.group(1)) : 0;
            while (seen < solved) {
                secondsToBoard.add((System.nanoTime() - requireNonNull(leaderSentAt.get(++seen))) / 1e9);
            }
            Thread.sleep(MILLIS_BETWEEN_LOOKS);
        }
        if (!leaderSentAt.isEmpty() && seen < LEADERS_CASES) {
            throw new IllegalStateException(login + " never saw the leader's last result");
        }
        return true;
    }
}
