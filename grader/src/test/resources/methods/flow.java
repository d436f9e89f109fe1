// Shortest paths one by one. Going against an earlier stone takes its move back.
class Solution {
    public int minimumMoves(int[][] grid) {
        int width = grid[0].length;
        int[] extra = Stream.of(grid).flatMapToInt(IntStream::of).map(stones -> stones - 1).toArray();
        int[][] flow = new int[extra.length][extra.length];
        int moves = 0;
        for (int target = 0; target < extra.length; target++) {
            if (extra[target] >= 0) continue;
            int[] cost = new int[extra.length];
            int[] before = new int[extra.length];
            Deque<Integer> queue = new ArrayDeque<>();
            for (int cell = 0; cell < extra.length; cell++) {
                cost[cell] = extra[cell] > 0 ? 0 : Integer.MAX_VALUE;
                before[cell] = -1;
                if (extra[cell] > 0) queue.add(cell);
            }
            while (!queue.isEmpty()) {
                int cell = queue.remove();
                int left = cell % width > 0 ? cell - 1 : -1;
                int right = (cell + 1) % width > 0 ? cell + 1 : -1;
                for (int other : new int[] {cell - width, cell + width, left, right}) {
                    if (other < 0 || other >= extra.length) continue;
                    int step = cost[cell] + (flow[cell][other] < 0 ? -1 : 1);
                    if (step < cost[other]) {
                        cost[other] = step;
                        before[other] = cell;
                        queue.add(other);
                    }
                }
            }
            moves += cost[target];
            int cell = target;
            for (; before[cell] >= 0; cell = before[cell]) {
                flow[before[cell]][cell]++;
                flow[cell][before[cell]]--;
            }
            extra[cell]--;
        }
        return moves;
    }
}
