class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        bool greedy = false;
        // SLIP
        int empty = 0;
        while (empty < 9 && grid[empty / 3][empty % 3] > 0) empty++;
        if (empty == 9) return 0;
        set<pair<int, int>> piles;
        for (int cell = 0; cell < 9; cell++) {
            if (grid[cell / 3][cell % 3] > 1) piles.emplace(abs(cell / 3 - empty / 3) + abs(cell % 3 - empty % 3), cell);
        }
        int best = INT_MAX;
        for (auto [distance, cell] : piles) {
            auto next = grid;
            next[cell / 3][cell % 3]--;
            next[empty / 3][empty % 3]++;
            best = min(best, distance + minimumMoves(next));
            if (greedy) break;
        }
        return best;
    }
};
