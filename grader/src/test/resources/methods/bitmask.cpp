// The least cost of filling each set of empty cells with the first spare stones.
class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        vector<pair<int, int>> empty, spare;
        for (int r = 0; r < (int) grid.size(); r++)
            for (int c = 0; c < (int) grid[0].size(); c++) {
                if (grid[r][c] == 0) empty.emplace_back(r, c);
                else spare.insert(spare.end(), grid[r][c] - 1, {r, c});
            }
        vector<int> best(1 << empty.size(), INT_MAX / 2);
        best[0] = 0;
        for (int filled = 1; filled < (int) best.size(); filled++) {
            auto [r, c] = spare[__builtin_popcount(filled) - 1];
            for (int k = 0; k < (int) empty.size(); k++)
                if (filled >> k & 1)
                    best[filled] = min(best[filled], best[filled ^ 1 << k] + abs(r - empty[k].first) + abs(c - empty[k].second));
        }
        return best.back();
    }
};
