// Shortest paths one by one. Going against an earlier stone takes its move back.
class Solution {
public:
    int minimumMoves(vector<vector<int>>& grid) {
        int width = grid[0].size(), cells = grid.size() * width, moves = 0;
        vector<int> extra;
        for (auto& row : grid)
            for (int stones : row) extra.push_back(stones - 1);
        vector flow(cells, vector<int>(cells));
        for (int target = 0; target < cells; target++) {
            if (extra[target] >= 0) continue;
            vector<int> cost(cells, INT_MAX), before(cells, -1), queue;
            for (int cell = 0; cell < cells; cell++)
                if (extra[cell] > 0) cost[cell] = 0, queue.push_back(cell);
            for (size_t next = 0; next < queue.size(); next++) {
                int cell = queue[next];
                for (int other : {cell - width, cell + width, cell % width ? cell - 1 : -1, (cell + 1) % width ? cell + 1 : -1}) {
                    if (other < 0 || other >= cells) continue;
                    int step = cost[cell] + (flow[cell][other] < 0 ? -1 : 1);
                    if (step < cost[other]) cost[other] = step, before[other] = cell, queue.push_back(other);
                }
            }
            moves += cost[target];
            int cell = target;
            for (; before[cell] >= 0; cell = before[cell]) flow[before[cell]][cell]++, flow[cell][before[cell]]--;
            extra[cell]--;
        }
        return moves;
    }
};
