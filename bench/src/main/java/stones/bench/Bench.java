package stones.bench;

import static java.util.Objects.requireNonNull;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;

/** Runs the named benchmarks, prints a table, and draws it in {@code bench/target/performance.svg}. */
public final class Bench {
    static final Path FOLDER = Path.of("bench/target/work");

    private Bench() {}

    public static void main(String[] args) throws Exception {
        Map<String, Callable<List<Figure>>> all = new LinkedHashMap<>();
        all.put("solver", SolverBench::alone);
        all.put("peers", SolverBench::peers);
        all.put("shapes", SolverBench::shapes);
        all.put("suites", SuiteBench::run);
        all.put("commands", CommandBench::run);
        all.put("server", ServerBench::run);
        all.put("gradebook", GradebookBench::run);
        all.put("contention", ContentionBench::run);
        all.put("rosters", RosterBench::run);
        all.put("class", LargeClassBench::run);
        all.put("contest", ContestBench::run);
        all.put("programs", ProgramBench::run);
        all.put("workers", WorkerBench::run);
        Files.createDirectories(FOLDER);
        List<Figure> figures = new ArrayList<>();
        System.out.println("| What | Figure | Target | Met | From |\n|---|---|---|---|---|");
        for (String name : args.length == 0 ? all.keySet() : List.of(args)) {
            for (Figure figure : requireNonNull(all.get(name), "Choose among " + all.keySet())
                    .call()) {
                System.out.println(figure);
                figures.add(figure);
            }
        }
        Files.writeString(Path.of("bench/target/performance.svg"), Plot.of(figures));
    }
}
