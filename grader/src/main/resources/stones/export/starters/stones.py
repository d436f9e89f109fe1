import sys


def minimumMoves(grid):
    """Returns the fewest number of moves, or a list of the moves like [(0, 0, 0, 1)]."""
    return 0


if __name__ == "__main__":
    rows, columns, *stones = map(int, sys.stdin.read().split())
    answer = minimumMoves([stones[row * columns:(row + 1) * columns] for row in range(rows)])
    if isinstance(answer, list):
        print(len(answer))
        for move in answer:
            print(*move)
    else:
        print(answer)
