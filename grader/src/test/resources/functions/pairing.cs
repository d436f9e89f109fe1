public class Solution {
    public int MinimumMoves(int[][] grid) {
        bool greedy = false;
        // SLIP
        int empty = Enumerable.Range(0, 9).FirstOrDefault(cell => grid[cell / 3][cell % 3] == 0, -1);
        if (empty < 0) return 0;
        int Distance(int cell) => Math.Abs(cell / 3 - empty / 3) + Math.Abs(cell % 3 - empty % 3);
        List<int> piles = Enumerable.Range(0, 9).Where(cell => grid[cell / 3][cell % 3] > 1).OrderBy(Distance).ToList();
        PriorityQueue<int, int> costs = new();
        foreach (int pile in piles.Take(greedy ? 1 : 9)) {
            grid[pile / 3][pile % 3]--;
            grid[empty / 3][empty % 3]++;
            int cost = Distance(pile) + MinimumMoves(grid);
            costs.Enqueue(cost, cost);
            grid[empty / 3][empty % 3]--;
            grid[pile / 3][pile % 3]++;
        }
        return costs.Peek();
    }

    static void Main() => Console.ReadLine();
}
