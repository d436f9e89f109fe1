// The least cost of filling each set of empty cells with the first spare stones.
class Solution {
    public int minimumMoves(int[][] grid) {
        List<int[]> empty = new ArrayList<>();
        List<int[]> spare = new ArrayList<>();
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid[0].length; c++) {
                if (grid[r][c] == 0) empty.add(new int[] {r, c});
                else spare.addAll(Collections.nCopies(grid[r][c] - 1, new int[] {r, c}));
            }
        }
        int[] best = new int[1 << empty.size()];
        for (int filled = 1; filled < best.length; filled++) {
            int[] stone = spare.get(Integer.bitCount(filled) - 1);
            best[filled] = Integer.MAX_VALUE;
            for (int k = 0; k < empty.size(); k++) {
                if ((filled >> k & 1) == 0) continue;
                int way = Math.abs(stone[0] - empty.get(k)[0]) + Math.abs(stone[1] - empty.get(k)[1]);
                best[filled] = Math.min(best[filled], best[filled ^ 1 << k] + way);
            }
        }
        return best[best.length - 1];
    }
}
