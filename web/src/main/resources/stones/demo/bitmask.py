def minimumMoves(grid):
    """The least cost of filling each set of empty cells with the first spare stones."""
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    empty = [(r, c) for r, c in cells if grid[r][c] == 0]
    spare = [(r, c) for r, c in cells for _ in range(grid[r][c] - 1)]
    distance = [[abs(r - y) + abs(c - x) for y, x in empty] for r, c in spare]
    best = [0] * (1 << len(empty))
    for filled in range(1, len(best)):
        ways = distance[bin(filled).count("1") - 1]
        best[filled] = min(best[filled ^ 1 << k] + way for k, way in enumerate(ways) if filled >> k & 1)
    return best[-1]
