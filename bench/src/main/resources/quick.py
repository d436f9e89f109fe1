from functools import cache


def minimumMoves(grid):
    spare = tuple((r, c) for r in range(3) for c in range(3) for _ in range(grid[r][c] - 1))
    return cheapest(spare, tuple((r, c) for r in range(3) for c in range(3) if grid[r][c] == 0))


@cache
def cheapest(spare, empty):
    if not empty:
        return 0
    y, x = empty[0]
    return min(abs(r - y) + abs(c - x) + cheapest(spare[:i] + spare[i + 1:], empty[1:]) for i, (r, c) in enumerate(spare))


if __name__ == "__main__":
    import json
    import sys

    with open(sys.argv[1]) as grids:
        print(sum(map(minimumMoves, json.load(grids))))
