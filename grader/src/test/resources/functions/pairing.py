class Solution:
    def minimumMoves(self, grid: List[List[int]]) -> int:
        greedy = False
        # SLIP
        cells = list(product(range(len(grid)), range(len(grid[0]))))
        empty = [(r, c) for r, c in cells if grid[r][c] == 0]

        def fill(done):
            if done == len(empty):
                return 0
            piles = [(abs(r - empty[done][0]) + abs(c - empty[done][1]), r, c) for r, c in cells if grid[r][c] > 1]
            best = inf
            for distance, r, c in [min(piles)] if greedy else piles:
                grid[r][c] -= 1
                best = min(best, distance + fill(done + 1))
                grid[r][c] += 1
            return best

        moves = fill(0)
        grid.clear()
        return moves
