from itertools import permutations


def minimumMoves(grid):
    """Tries every pairing, and takes every grid for one of 3 x 3, with at most 8 spare stones."""
    cells = [(r, c) for r in range(3) for c in range(3)]
    empty = [(r, c) for r, c in cells if grid[r][c] == 0]
    spare = [(r, c) for r, c in cells for _ in range(grid[r][c] - 1)]
    return min(sum(abs(r - y) + abs(c - x) for (r, c), (y, x) in zip(order, empty)) for order in set(permutations(spare[:8])))
