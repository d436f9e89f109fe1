// The least cost of filling each set of empty cells with the first spare stones.
public class Solution {
    public int MinimumMoves(int[][] grid) {
        var cells = grid.SelectMany((row, r) => row.Select((stones, c) => (r, c, stones))).ToArray();
        var empty = cells.Where(cell => cell.stones == 0).ToArray();
        var spare = cells.SelectMany(cell => Enumerable.Repeat(cell, Math.Max(0, cell.stones - 1))).ToArray();
        var best = new int[1 << empty.Length];
        for (int filled = 1; filled < best.Length; filled++) {
            var stone = spare[BitOperations.PopCount((uint) filled) - 1];
            best[filled] = int.MaxValue;
            for (int k = 0; k < empty.Length; k++) {
                if ((filled >> k & 1) == 0) continue;
                int way = Math.Abs(stone.r - empty[k].r) + Math.Abs(stone.c - empty[k].c);
                best[filled] = Math.Min(best[filled], best[filled ^ 1 << k] + way);
            }
        }
        return best[^1];
    }
}
