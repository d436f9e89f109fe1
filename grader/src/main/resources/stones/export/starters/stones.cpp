#include <iostream>
#include <sstream>
#include <vector>

std::ostringstream moves;

// Records a move. Rows and columns count from 0.
void move(int fromRow, int fromColumn, int toRow, int toColumn) {
    moves << fromRow << ' ' << fromColumn << ' ' << toRow << ' ' << toColumn << '\n';
}

// Returns the fewest moves that leave one stone in every cell.
long long minimumMoves(std::vector<std::vector<int>> &grid) {
    return 0;
}

int main() {
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::vector<int>> grid(rows, std::vector<int>(columns));
    for (auto &row : grid) {
        for (int &stones : row) std::cin >> stones;
    }
    long long count = minimumMoves(grid);
    std::cout << count << '\n' << moves.str();
}
