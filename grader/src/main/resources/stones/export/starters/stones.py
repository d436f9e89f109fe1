import sys

moves = []


def move(from_row, from_column, to_row, to_column):
    """Records a move. Rows and columns count from 0."""
    moves.append(f"{from_row} {from_column} {to_row} {to_column}")


def minimumMoves(grid):
    """Returns the fewest moves that leave one stone in every cell."""
    return 0


if __name__ == "__main__":
    rows, columns, *stones = map(int, sys.stdin.read().split())
    print(minimumMoves([stones[row * columns:(row + 1) * columns] for row in range(rows)]), *moves, sep="\n")
