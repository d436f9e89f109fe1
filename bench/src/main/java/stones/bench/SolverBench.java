package stones.bench;

import static java.util.stream.Collectors.joining;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import stones.reference.Grid;
import stones.reference.Size;
import stones.testcases.Json;
import stones.testcases.generate.Family;
import stones.testcases.write.SuiteWriter;

/** Compares the solver with general flow solvers, and measures how it scales to larger and thinner grids. */
final class SolverBench {
    private static final int PEER_SECONDS = Integer.getInteger("peerSeconds", 20);

    /** Times vary a good deal between grids of one kind, so the shapes are compared on several. */
    private static final int GRIDS = 3;

    private record Timed(long optimum, double millis) {}

    private SolverBench() {}

    static List<Figure> peers() throws IOException, InterruptedException {
        List<Figure> figures = new ArrayList<>();
        for (Family family : List.of(Family.SCATTER, Family.CORNER, Family.PILES, Family.HALF, Family.BLOBS)) {
            Grid grid = family.one(new Size(300, 300), 1);
            List<Timed> runs = ours(Collections.nCopies(9, grid)).subList(4, 9);
            double millis = Programs.median(runs.stream().map(Timed::millis).toList());
            Path file = Files.writeString(Bench.FOLDER.resolve("peer.in"), SuiteWriter.input(grid));
            Map<String, ProcessBuilder> peers = new TreeMap<>(Map.of(
                    "LEMON simplex",
                    Programs.of("bench/target/lemon simplex " + file),
                    "LEMON scaling",
                    Programs.of("bench/target/lemon scaling " + file),
                    "OR-Tools",
                    Programs.main(JavaPeer.class, "ortools " + file),
                    "JGraphT",
                    Programs.main(JavaPeer.class, "jgrapht " + file)));
            // If every peer times out, the time-out minus the start-up time is a lower bound on the fastest.
            double fastest = 1000.0 * (PEER_SECONDS - 3);
            StringBuilder source = new StringBuilder("ours " + Figure.number(millis) + " ms");
            for (Map.Entry<String, ProcessBuilder> peer : peers.entrySet()) {
                Optional<Timed> run = Programs.output(peer.getValue(), PEER_SECONDS)
                        .map(line -> line.split(" ", 2))
                        .map(words -> new Timed(Long.parseLong(words[0]), Double.parseDouble(words[1])));
                if (run.isPresent() && run.get().optimum != runs.get(0).optimum) {
                    throw new IllegalStateException(peer.getKey() + " disagrees on " + family.id());
                }
                fastest = Math.min(fastest, run.map(Timed::millis).orElse(fastest));
                source.append("; " + peer.getKey() + " "
                        + run.map(timed -> Figure.number(timed.millis)).orElse("timed out"));
            }
            figures.add(new Figure(
                    "Solver on `" + family.id() + "`, against the fastest peer",
                    fastest / millis,
                    "x",
                    true,
                    10,
                    source.toString()));
        }
        return figures;
    }

    static List<Figure> shapes() throws IOException, InterruptedException {
        double square = scatter(316, 317);
        double large = scatter(1000, 1000);
        List<Figure> figures = new ArrayList<>();
        figures.add(Figure.atMost(
                "`scatter` from 100,000 to 1,000,000 cells",
                large / square,
                "x",
                20,
                Figure.number(square) + " and " + Figure.number(large) + " ms"));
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
        return figures;
    }

    /** Returns the mean milliseconds over several grids, after a warm-up. */
    private static double scatter(int rows, int columns) throws IOException, InterruptedException {
        List<Grid> grids = new ArrayList<>(Family.SCATTER.grids(new Size(316, 317), GRIDS, 2));
        grids.addAll(Family.SCATTER.grids(new Size(rows, columns), GRIDS, 1));
        return ours(grids).stream()
                .skip(GRIDS)
                .mapToDouble(Timed::millis)
                .average()
                .orElseThrow();
    }

    /** Returns the times that {@code stones solve} reports in a heap of 256 MiB, including the certificate's check. */
    private static List<Timed> ours(List<Grid> grids) throws IOException, InterruptedException {
        Path file = Files.writeString(
                Bench.FOLDER.resolve("ours.in"),
                grids.stream().map(SuiteWriter::input).collect(joining("\n")));
        return Programs.output(
                        Programs.of("java -Xmx256m -jar grader/target/stones-grader.jar solve --json " + file), 600)
                .orElseThrow()
                .lines()
                .map(line -> Json.parse(line, JsonNode.class))
                .map(json -> new Timed(
                        json.get("optimum").asLong(), json.get("millis").asDouble()))
                .toList();
    }
}
