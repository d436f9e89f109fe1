package stones.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import stones.reference.Grid;
import stones.reference.Size;
import stones.testcases.Json;
import stones.testcases.generate.Family;
import stones.testcases.write.SuiteWriter;

/** Compares the solver with general flow solvers, and measures how it scales to larger and thinner grids. */
final class SolverBench {
    private static final int PEER_SECONDS = Integer.getInteger("peerSeconds", 10);

    /** Times vary a good deal between grids of one kind, so the shapes are compared on several. */
    private static final int GRIDS = 3;

    private static final int WARM_UP_GRIDS = 15;
    private static final List<Family> FAMILIES =
            List.of(Family.SCATTER, Family.CORNER, Family.PILES, Family.HALF, Family.BLOBS);

    private static final String JAR = "grader/target/stones-grader.jar";
    private static final String RELEASED_JAR = "bench/target/1.1.0/" + JAR;

    /** A solver in another process. It is allowed some seconds to start and to read the grid, which do not count. */
    record Peer(String name, Function<Path, ProcessBuilder> program, int startSeconds) {}

    record Timed(long optimum, double millis) {}

    static final List<Peer> LEMON = List.of(
            new Peer("LEMON simplex", file -> Programs.of("bench/target/lemon simplex " + file), 1),
            new Peer("LEMON scaling", file -> Programs.of("bench/target/lemon scaling " + file), 1));

    private static final List<Peer> JAVA_PEERS = List.of(
            new Peer("OR-Tools", file -> Programs.main(JavaPeer.class, "ortools " + file), 2),
            new Peer("JGraphT", file -> Programs.main(JavaPeer.class, "jgrapht " + file), 2));

    private SolverBench() {}

    static List<Figure> peers() throws IOException, InterruptedException {
        List<Peer> peers = Stream.concat(LEMON.stream(), JAVA_PEERS.stream()).toList();
        List<Figure> figures = new ArrayList<>();
        for (Family family : FAMILIES) {
            Grid grid = family.one(new Size(300, 300), 1);
            String what = "Solver on `" + family.id() + "`, against the fastest peer";
            figures.add(againstPeers(what, grid, warm(JAR, grid), peers, PEER_SECONDS, 30));
        }
        return figures;
    }

    /** Against release 1.1.0, and on ten times the cells. What is compared takes turns, because the machine's speed drifts. */
    static List<Figure> alone() throws Exception {
        List<Figure> figures = new ArrayList<>();
        for (Family family : FAMILIES) {
            Grid grid = family.one(new Size(300, 300), 1);
            // The quickest grids vary the most, and cost the least to repeat.
            Turns turns = new Turns(0, family == Family.CORNER || family == Family.HALF ? 7 : 3);
            figures.add(Figure.ratioAtMost(
                    "Solver on `" + family.id() + "`, against 1.1.0",
                    turns.medians(() -> warm(JAR, grid).millis, () -> warm(RELEASED_JAR, grid).millis),
                    "ms",
                    1));
        }
        figures.add(growth());
        return figures;
    }

    private static Figure growth() throws IOException, InterruptedException {
        Size small = new Size(316, 317);
        List<Grid> grids = new ArrayList<>(Family.SCATTER.grids(small, WARM_UP_GRIDS, 2));
        for (int seed = 0; seed < GRIDS; seed++) {
            grids.add(Family.SCATTER.one(small, seed));
            grids.add(Family.SCATTER.one(new Size(1000, 1000), seed));
        }
        double[] sums = new double[2];
        for (int round = 0; round < 3; round++) {
            List<Timed> runs = solve(JAR, grids).subList(WARM_UP_GRIDS, grids.size());
            IntStream.range(0, runs.size()).forEach(i -> sums[i % 2] += runs.get(i).millis / (3 * GRIDS));
        }
        return Figure.ratioAtMost(
                "`scatter` of 1,000,000 cells, against 100,000", new Pair(sums[1], sums[0]), "ms", 14);
    }

    /** Stops each peer once it can no longer be the fastest. If none finishes, the figure is a lower bound. */
    static Figure againstPeers(String what, Grid grid, Timed ours, List<Peer> peers, int seconds, int target)
            throws IOException, InterruptedException {
        Path file = Files.writeString(Bench.FOLDER.resolve("peer.in"), SuiteWriter.input(grid));
        double fastest = 1000.0 * seconds;
        StringBuilder source = new StringBuilder("ours " + Figure.number(ours.millis) + " ms");
        for (Peer peer : peers) {
            int limit = (int) Math.ceil(fastest / 1000);
            Optional<Timed> run = Programs.output(peer.program.apply(file), limit + peer.startSeconds)
                    .map(line -> line.split(" ", 2))
                    .map(words -> new Timed(Long.parseLong(words[0]), Double.parseDouble(words[1])));
            if (run.isPresent() && run.get().optimum != ours.optimum) {
                throw new IllegalStateException(peer.name + " finds another optimum in: " + what);
            }
            fastest = Math.min(fastest, run.map(Timed::millis).orElse(fastest));
            source.append("; " + peer.name + " "
                    + run.map(timed -> Figure.number(timed.millis)).orElse("over " + 1000 * limit));
        }
        return new Figure(what, fastest / ours.millis, "x", true, target, source.toString());
    }

    /** Returns the median of 15 solves, after 35 to warm up. */
    private static Timed warm(String jar, Grid grid) throws IOException, InterruptedException {
        List<Timed> runs = solve(jar, Collections.nCopies(50, grid)).subList(35, 50);
        return new Timed(
                runs.get(0).optimum,
                Programs.median(runs.stream().map(Timed::millis).toList()));
    }

    static List<Figure> shapes() throws IOException, InterruptedException {
        double square = scatter(316, 317);
        List<Figure> figures = new ArrayList<>();
        for (int rows : new int[] {1, 2, 3, 10}) {
            double wide = scatter(rows, 100_000 / rows);
            double tall = scatter(100_000 / rows, rows);
            figures.add(Figure.atMost(
                    "Thin, " + rows + " across, against the square",
                    Math.max(wide, tall) / square,
                    "x",
                    3,
                    Figure.number(wide) + " ms wide, " + Figure.number(tall) + " ms tall"));
        }
        figures.addAll(SlowGridBench.run());
        return figures;
    }

    /** Returns the mean milliseconds over several grids, after a warm-up. */
    private static double scatter(int rows, int columns) throws IOException, InterruptedException {
        List<Grid> grids = new ArrayList<>(Family.SCATTER.grids(new Size(316, 317), WARM_UP_GRIDS, 2));
        grids.addAll(Family.SCATTER.grids(new Size(rows, columns), GRIDS, 1));
        return solve(JAR, grids).stream()
                .skip(WARM_UP_GRIDS)
                .mapToDouble(Timed::millis)
                .average()
                .orElseThrow();
    }

    /** Returns the times that {@code stones solve} reports in a heap of 256 MiB, including the certificate's check. */
    private static List<Timed> solve(String jar, List<Grid> grids) throws IOException, InterruptedException {
        Path file = Files.writeString(
                Bench.FOLDER.resolve("ours.in"),
                grids.stream().map(SuiteWriter::input).collect(joining("\n")));
        return Programs.output(Programs.of("java -Xmx256m -jar " + jar + " solve --json " + file), 600)
                .orElseThrow()
                .lines()
                .map(line -> Json.parse(line, JsonNode.class))
                .map(json -> new Timed(
                        json.get("optimum").asLong(), json.get("millis").asDouble()))
                .toList();
    }
}
