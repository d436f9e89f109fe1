// Tries every pile for each empty cell, and gives up on a pairing once it is no better than the best.
public class Solution {
    public int MinimumMoves(int[][] grid) {
        var cells = grid.SelectMany((row, r) => row.Select((stones, c) => (r, c, stones))).ToArray();
        var empty = cells.Where(cell => cell.stones == 0).ToArray();
        var piles = cells.Where(cell => cell.stones > 1).ToArray();
        int best = int.MaxValue;
        void Fill(int done, int cost) {
            if (cost >= best) return;
            if (done == empty.Length) {
                best = cost;
                return;
            }
            for (int k = 0; k < piles.Length; k++) {
                if (piles[k].stones < 2) continue;
                piles[k].stones--;
                Fill(done + 1, cost + Math.Abs(piles[k].r - empty[done].r) + Math.Abs(piles[k].c - empty[done].c));
                piles[k].stones++;
            }
        }
        Fill(0, 0);
        return best;
    }
}
