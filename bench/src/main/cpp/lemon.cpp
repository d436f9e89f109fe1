// Solves the case in the file argv[2] with LEMON's "simplex" or "scaling", and prints the optimum and the milliseconds.
#include <lemon/cost_scaling.h>
#include <lemon/network_simplex.h>
#include <lemon/smart_graph.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <string>

using Graph = lemon::SmartDigraph;

template <class Solver> void solve(const Graph &graph, const Graph::NodeMap<int> &supply) {
    auto start = std::chrono::steady_clock::now();
    Solver solver(graph);
    solver.supplyMap(supply).run();
    std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    std::cout << solver.template totalCost<long long>() << ' ' << time.count() << '\n';
}

int main(int, char **argv) {
    std::ifstream in(argv[2]);
    int rows, columns;
    in >> rows >> columns;
    Graph graph;
    Graph::NodeMap<int> supply(graph);
    for (int cell = 0; cell < rows * columns; cell++) {
        int stones;
        in >> stones;
        Graph::Node node = graph.addNode();
        supply[node] = stones - 1;
        for (int other : {cell % columns > 0 ? cell - 1 : -1, cell - columns}) {
            if (other < 0) continue;
            graph.addArc(node, graph.nodeFromId(other));
            graph.addArc(graph.nodeFromId(other), node);
        }
    }
    // Arcs cost 1, and have no capacity, by default.
    if (std::string(argv[1]) == "simplex") {
        solve<lemon::NetworkSimplex<Graph>>(graph, supply);
    } else {
        solve<lemon::CostScaling<Graph>>(graph, supply);
    }
}
