// Wrong: each empty cell, in reading order, takes from the nearest pile that has a stone to spare.
#include <cstdio>
#include <cstdlib>
#include <utility>
#include <vector>

const bool PRINT_MOVES = @printMoves@;

int main() {
    int rows, columns;
    if (std::scanf("%d %d", &rows, &columns) != 2) return 1;
    std::vector<int> stones(rows * columns), piles;
    for (int cell = 0; cell < rows * columns; cell++) {
        if (std::scanf("%d", &stones[cell]) != 1) return 1;
        if (stones[cell] > 1) piles.push_back(cell);
    }
    auto distance = [&](int a, int b) { return std::abs(a / columns - b / columns) + std::abs(a % columns - b % columns); };
    std::vector<std::pair<int, int>> trips;
    long long total = 0;
    for (int cell = 0; cell < rows * columns; cell++) {
        if (stones[cell] > 0) continue;
        int best = -1;
        for (int pile : piles) {
            if (stones[pile] > 1 && (best < 0 || distance(pile, cell) < distance(best, cell))) best = pile;
        }
        stones[best]--;
        trips.push_back({best, cell});
        total += distance(best, cell);
    }
    std::printf("%lld\n", total);
    for (auto trip : trips) {
        for (int at = trip.first, to = trip.second, next; PRINT_MOVES && at != to; at = next) {
            int step = at / columns != to / columns ? columns : 1;
            next = at < to ? at + step : at - step;
            std::printf("%d %d %d %d\n", at / columns, at % columns, next / columns, next % columns);
        }
    }
}
