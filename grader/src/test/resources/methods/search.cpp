// Tries every pile for each empty cell, and gives up on a pairing once it is no better than the best.
class Solution {
    vector<array<int, 3>> empty, piles;
    int best = INT_MAX;

    void fill(size_t done, int cost) {
        if (cost >= best) return;
        if (done == empty.size()) {
            best = cost;
            return;
        }
        for (auto& [r, c, stones] : piles) {
            if (stones < 2) continue;
            stones--;
            fill(done + 1, cost + abs(r - empty[done][0]) + abs(c - empty[done][1]));
            stones++;
        }
    }

public:
    int minimumMoves(vector<vector<int>>& grid) {
        for (int r = 0; r < (int) grid.size(); r++)
            for (int c = 0; c < (int) grid[0].size(); c++)
                if (grid[r][c] != 1) (grid[r][c] ? piles : empty).push_back({r, c, grid[r][c]});
        fill(0, 0);
        return best;
    }
};
