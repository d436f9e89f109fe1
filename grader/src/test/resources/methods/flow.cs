// Shortest paths one by one. Going against an earlier stone takes its move back.
public class Solution {
    public int MinimumMoves(int[][] grid) {
        int width = grid[0].Length, moves = 0;
        int[] extra = grid.SelectMany(row => row).Select(stones => stones - 1).ToArray();
        var flow = new int[extra.Length, extra.Length];
        for (int target = 0; target < extra.Length; target++) {
            if (extra[target] >= 0) continue;
            int[] cost = extra.Select(stones => stones > 0 ? 0 : int.MaxValue).ToArray();
            int[] before = extra.Select(_ => -1).ToArray();
            Queue<int> queue = new(Enumerable.Range(0, extra.Length).Where(each => extra[each] > 0));
            while (queue.TryDequeue(out int cell)) {
                int left = cell % width > 0 ? cell - 1 : -1, right = (cell + 1) % width > 0 ? cell + 1 : -1;
                foreach (int other in new[] {cell - width, cell + width, left, right}) {
                    if (other < 0 || other >= extra.Length) continue;
                    int step = cost[cell] + (flow[cell, other] < 0 ? -1 : 1);
                    if (step >= cost[other]) continue;
                    (cost[other], before[other]) = (step, cell);
                    queue.Enqueue(other);
                }
            }
            moves += cost[target];
            int at = target;
            for (; before[at] >= 0; at = before[at]) {
                flow[before[at], at]++;
                flow[at, before[at]]--;
            }
            extra[at]--;
        }
        return moves;
    }
}
