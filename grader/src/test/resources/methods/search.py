def minimumMoves(grid):
    """Tries every pile for each empty cell, and gives up on a pairing once it is no better than the best."""
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    empty = [(r, c) for r, c in cells if grid[r][c] == 0]
    piles = [(r, c) for r, c in cells if grid[r][c] > 1]
    best = inf

    def fill(done, cost):
        nonlocal best
        if cost >= best:
            return
        if done == len(empty):
            best = cost
            return
        for r, c in piles:
            if grid[r][c] > 1:
                grid[r][c] -= 1
                fill(done + 1, cost + abs(r - empty[done][0]) + abs(c - empty[done][1]))
                grid[r][c] += 1

    fill(0, 0)
    return best
