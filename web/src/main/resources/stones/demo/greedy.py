def minimumMoves(grid):
    """Each empty cell takes a stone from the nearest pile."""
    cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]
    moves = 0
    for y, x in [(r, c) for r, c in cells if grid[r][c] == 0]:
        distance, r, c = min((abs(r - y) + abs(c - x), r, c) for r, c in cells if grid[r][c] > 1)
        grid[r][c] -= 1
        moves += distance
    return moves
