#include <cstdlib>

#include "support/oracle.h"

namespace bitqueens::test {
namespace {

bool allowed(const Board& board, Square square) {
    if (board.at(square) == Cell::Blocked) return false;
    for (int column = 0; column < board.size(); ++column) {
        if (column != square.column && board.at({square.row, column}) == Cell::Pinned) return false;
    }
    return true;
}

bool safe(const std::vector<int>& queens, int column) {
    const int row = static_cast<int>(queens.size());
    for (int above = 0; above < row; ++above) {
        const int apart = std::abs(queens[above] - column);
        if (apart == 0 || apart == row - above) return false;
    }
    return true;
}

void extend(const std::vector<std::vector<int>>& choices, std::vector<int>& queens,
            std::vector<std::vector<int>>& solutions) {
    if (queens.size() == choices.size()) {
        solutions.push_back(queens);
        return;
    }
    for (const int column : choices[queens.size()]) {
        if (!safe(queens, column)) continue;
        queens.push_back(column);
        extend(choices, queens, solutions);
        queens.pop_back();
    }
}

}  // namespace

std::vector<std::vector<int>> solveBySquares(const Board& board) {
    std::vector<std::vector<int>> choices(board.size());
    for (int row = 0; row < board.size(); ++row) {
        for (int column = 0; column < board.size(); ++column) {
            if (allowed(board, {row, column})) choices[row].push_back(column);
        }
    }
    std::vector<int> queens;
    std::vector<std::vector<int>> solutions;
    extend(choices, queens, solutions);
    return solutions;
}

}  // namespace bitqueens::test
