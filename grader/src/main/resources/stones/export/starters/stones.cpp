#include <iostream>
#include <vector>

// Returns the fewest number of moves. For the moves themselves, return a std::vector<std::vector<int>> instead.
long long minimumMoves(std::vector<std::vector<int>> &grid) {
    return 0;
}

void print(long long count) {
    std::cout << count << '\n';
}

void print(const std::vector<std::vector<int>> &moves) {
    std::cout << moves.size() << '\n';
    for (auto &move : moves) std::cout << move[0] << ' ' << move[1] << ' ' << move[2] << ' ' << move[3] << '\n';
}

int main() {
    int rows, columns;
    std::cin >> rows >> columns;
    std::vector<std::vector<int>> grid(rows, std::vector<int>(columns));
    for (auto &row : grid) {
        for (int &stones : row) std::cin >> stones;
    }
    print(minimumMoves(grid));
}
