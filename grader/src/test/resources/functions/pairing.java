class Solution {
    public int minimumMoves(int[][] grid) {
        boolean greedy = false;
        // SLIP
        List<Pair<Integer, Integer>> piles = new ArrayList<>();
        int empty = -1;
        for (int cell = 8; cell >= 0; cell--) {
            empty = grid[cell / 3][cell % 3] == 0 ? cell : empty;
        }
        for (int cell = 0; cell < 9; cell++) {
            if (grid[cell / 3][cell % 3] > 1) {
                piles.add(new Pair<>(cell, Math.abs(cell / 3 - empty / 3) + Math.abs(cell % 3 - empty % 3)));
            }
        }
        piles.sort(Comparator.comparing(Pair::getValue));
        int best = empty < 0 ? 0 : 99;
        for (Pair<Integer, Integer> pile : piles.subList(0, Math.min(piles.size(), greedy ? 1 : 9))) {
            int[][] next = Stream.of(grid).map(int[]::clone).toArray(int[][]::new);
            next[pile.getKey() / 3][pile.getKey() % 3]--;
            next[empty / 3][empty % 3]++;
            best = Math.min(best, pile.getValue() + minimumMoves(next));
        }
        return best;
    }
}
