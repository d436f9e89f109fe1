// Tries every pile for each empty cell, and gives up on a pairing once it is no better than the best.
class Solution {
    private final List<int[]> empty = new ArrayList<>();
    private final List<int[]> piles = new ArrayList<>();
    private int best = Integer.MAX_VALUE;

    public int minimumMoves(int[][] grid) {
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] != 1) (grid[r][c] == 0 ? empty : piles).add(new int[] {r, c, grid[r][c]});
            }
        }
        fill(0, 0);
        return best;
    }

    private void fill(int done, int cost) {
        if (cost >= best) return;
        if (done == empty.size()) {
            best = cost;
            return;
        }
        for (int[] pile : piles) {
            if (pile[2] < 2) continue;
            pile[2]--;
            fill(done + 1, cost + Math.abs(pile[0] - empty.get(done)[0]) + Math.abs(pile[1] - empty.get(done)[1]));
            pile[2]++;
        }
    }
}
