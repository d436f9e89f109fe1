package stones.bench;

import com.google.ortools.Loader;
import com.google.ortools.graph.MinCostFlow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.BiConsumer;
import java.util.function.LongSupplier;
import java.util.stream.IntStream;
import org.jgrapht.Graph;
import org.jgrapht.alg.flow.mincost.CapacityScalingMinimumCostFlow;
import org.jgrapht.alg.flow.mincost.MinimumCostFlowProblem;
import org.jgrapht.graph.DefaultEdge;
import org.jgrapht.graph.SimpleDirectedGraph;
import stones.reference.Grid;
import stones.testcases.read.SuiteReader;

/**
 * Solves a case with OR-Tools or JGraphT, and prints the optimum and the milliseconds taken. The time to build the
 * graph is not counted.
 */
public final class JavaPeer {
    private JavaPeer() {}

    public static void main(String[] args) throws IOException {
        Grid grid = SuiteReader.readGrid(Files.readString(Path.of(args[1])));
        LongSupplier solver = args[0].equals("ortools") ? orTools(grid) : jgrapht(grid);
        long start = System.nanoTime();
        long optimum = solver.getAsLong();
        System.out.println(optimum + " " + (System.nanoTime() - start) / 1e6);
    }

    private static LongSupplier orTools(Grid grid) {
        Loader.loadNativeLibraries();
        MinCostFlow flow = new MinCostFlow();
        arcs(grid, (from, to) -> flow.addArcWithCapacityAndUnitCost(from, to, grid.cells(), 1));
        IntStream.range(0, grid.cells()).forEach(cell -> flow.setNodeSupply(cell, grid.stones(cell) - 1));
        return () -> flow.solve() == MinCostFlow.Status.OPTIMAL ? flow.getOptimalCost() : -1;
    }

    private static LongSupplier jgrapht(Grid grid) {
        Graph<Integer, DefaultEdge> graph = new SimpleDirectedGraph<>(DefaultEdge.class);
        IntStream.range(0, grid.cells()).forEach(graph::addVertex);
        arcs(grid, graph::addEdge);
        MinimumCostFlowProblem<Integer, DefaultEdge> problem = new MinimumCostFlowProblem.MinimumCostFlowProblemImpl<>(
                graph, cell -> grid.stones(cell) - 1, arc -> grid.cells());
        return () -> Math.round(new CapacityScalingMinimumCostFlow<Integer, DefaultEdge>()
                .getMinimumCostFlow(problem)
                .getCost());
    }

    private static void arcs(Grid grid, BiConsumer<Integer, Integer> add) {
        for (int cell = 0; cell < grid.cells(); cell++) {
            for (int other : new int[] {cell % grid.columns() > 0 ? cell - 1 : -1, cell - grid.columns()}) {
                if (other >= 0) {
                    add.accept(cell, other);
                    add.accept(other, cell);
                }
            }
        }
    }
}
