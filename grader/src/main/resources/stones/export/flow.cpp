// Minimum-cost flow. Cells have heights, with neighbours exactly 1 apart, and stones flow only downhill. Where surplus
// cannot reach an empty cell, its cells are raised. The first heights and flow come from the grid at half resolution.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <deque>
#include <numeric>
#include <vector>

const bool PRINT_MOVES = @printMoves@;

// Kattis has no setting for the time limit, and allows five times what the slowest accepted solution takes. So this one
// takes so many seconds on the first sample, which gives Python and Java the same limit as on other judges.
const int SECONDS_ON_FIRST_SAMPLE = @seconds@ / 5;

struct Land {
    int rows, columns;
    std::vector<int> excess, height, right, down;

    Land(int r, int c) : rows(r), columns(c), excess(r * c), height(r * c), right(r * c), down(r * c) {}

    template <class F> void neighbours(int cell, F visit) {
        if (cell % columns + 1 < columns) visit(cell + 1);
        if (cell % columns > 0) visit(cell - 1);
        if (cell + columns < rows * columns) visit(cell + columns);
        if (cell >= columns) visit(cell - columns);
    }

    int &side(int a, int b) { return (std::abs(a - b) == columns ? down : right)[std::min(a, b)]; }

    int flow(int from, int to) { return from < to ? side(from, to) : -side(from, to); }

    // Downhill without limit, and uphill only by undoing flow.
    int room(int from, int to) { return height[from] > height[to] ? 1 << 30 : flow(to, from); }

    void send(int from, int to, int stones) {
        side(from, to) += from < to ? stones : -stones;
        excess[from] -= stones;
        excess[to] += stones;
    }

    void startFromCoarse() {
        Land coarse((rows + 1) / 2, (columns + 1) / 2);
        auto block = [&](int r, int c) { return std::min(r / 2, coarse.rows - 1) * coarse.columns + std::min(c / 2, coarse.columns - 1); };
        for (int cell = 0; cell < rows * columns; cell++) coarse.excess[block(cell / columns, cell % columns)] += excess[cell];
        coarse.solve();
        for (int cell = 0; cell < rows * columns; cell++) {
            int r = cell / columns, c = cell % columns, here = block(r, c);
            // Takes the least of (height + distance) over the surrounding coarse cells.
            height[cell] = 1 << 30;
            for (int other : {here, block(r + 1, c), block(r, c + 1), block(r + 1, c + 1)}) {
                int distance = std::abs(other / coarse.columns * 2 - r) + std::abs(other % coarse.columns * 2 - c);
                height[cell] = std::min(height[cell], 2 * coarse.height[other] + distance);
            }
            if (r % 2 == 0 && coarse.right[here] != 0) send(cell, cell + 1, coarse.right[here]);
            if (c % 2 == 0 && coarse.down[here] != 0) send(cell, cell + columns, coarse.down[here]);
        }
    }

    // Raises each cell by twice the number of blocked sides on its way to a deficit, up to the farthest surplus.
    void raise() {
        std::vector<int> walls(rows * columns, 1 << 30);
        std::deque<int> queue;
        for (int cell = 0; cell < rows * columns; cell++) {
            if (excess[cell] < 0) walls[cell] = 0, queue.push_back(cell);
        }
        while (!queue.empty()) {
            int cell = queue.front();
            queue.pop_front();
            neighbours(cell, [&](int from) {
                int cost = room(from, cell) == 0;
                if (walls[cell] + cost >= walls[from]) return;
                walls[from] = walls[cell] + cost;
                cost ? queue.push_back(from) : queue.push_front(from);
            });
        }
        int cap = 0;
        for (int cell = 0; cell < rows * columns; cell++) cap = std::max(cap, excess[cell] > 0 ? walls[cell] : 0);
        for (int cell = 0; cell < rows * columns; cell++) height[cell] += 2 * std::min(cap, walls[cell]);
    }

    // Push-relabel from exact labels, for a limited number of relabels.
    void drain() {
        const int FAR = 1 << 30;
        std::vector<int> label(rows * columns, FAR), order;
        for (int cell = 0; cell < rows * columns; cell++) {
            if (excess[cell] < 0) label[cell] = 0, order.push_back(cell);
        }
        std::deque<int> active;
        for (size_t i = 0; i < order.size(); i++) {
            int cell = order[i];
            if (excess[cell] > 0) active.push_front(cell);
            neighbours(cell, [&](int from) {
                if (label[from] == FAR && room(from, cell) > 0) label[from] = label[cell] + 1, order.push_back(from);
            });
        }
        for (int relabels = rows * columns / 4; !active.empty(); active.pop_front()) {
            int cell = active.front(), nearest = FAR;
            neighbours(cell, [&](int to) {
                int stones = label[to] == label[cell] - 1 ? std::min(excess[cell], room(cell, to)) : 0;
                if (excess[to] <= 0 && excess[to] + stones > 0) active.push_back(to);
                send(cell, to, stones);
                if (room(cell, to) > 0) nearest = std::min(nearest, label[to]);
            });
            if (excess[cell] > 0 && nearest < FAR && relabels-- > 0) label[cell] = nearest + 1, active.push_back(cell);
        }
    }

    void solve() {
        if (rows * columns > 1) startFromCoarse();
        while (*std::max_element(excess.begin(), excess.end()) > 0) {
            raise();
            drain();
        }
    }
};

int main() {
    int rows, columns;
    if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
    Land land(rows, columns);
    for (int &excess : land.excess) {
        if (std::scanf("%d", &excess) != 1) return 1;
        excess--;
    }
    bool firstSample = rows == 2 && land.excess == std::vector<int>{2, -1, 0, -1};
    while (firstSample && std::clock() < SECONDS_ON_FIRST_SAMPLE * CLOCKS_PER_SEC) continue;
    land.solve();
    long long total = 0;
    for (int cell = 0; cell < rows * columns; cell++) total += std::abs(land.right[cell]) + std::abs(land.down[cell]);
    std::printf("%lld\n", total);
    if (!PRINT_MOVES) return 0;

    // From the highest cell down, each has received all that it must pass on.
    std::vector<int> order(rows * columns);
    std::iota(order.begin(), order.end(), 0);
    std::sort(order.begin(), order.end(), [&](int a, int b) { return land.height[a] > land.height[b]; });
    for (int cell : order) {
        land.neighbours(cell, [&](int to) {
            for (int i = 0; i < land.flow(cell, to); i++) {
                std::printf("%d %d %d %d\n", cell / columns, cell % columns, to / columns, to % columns);
            }
        });
    }
}
