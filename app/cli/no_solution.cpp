#include "no_solution.h"

#include <cstdlib>

#include "messages.h"

namespace bitqueens::cli {
namespace {

bool attack(Square one, Square other) {
    const int rows = std::abs(one.row - other.row);
    const int columns = std::abs(one.column - other.column);
    return rows == 0 || columns == 0 || rows == columns;
}

}  // namespace

std::optional<std::string> plainObstacle(const Board& board) {
    const std::vector<Square> pins = board.squaresWith(Cell::Pinned);
    for (std::size_t later = 1; later < pins.size(); ++later) {
        for (std::size_t earlier = 0; earlier < later; ++earlier) {
            if (!attack(pins[earlier], pins[later])) continue;
            return "the queens pinned at " + describeSquare(pins[earlier]) + " and " +
                   describeSquare(pins[later]) + " attack each other";
        }
    }
    Mask unreachable = lowBits(board.size());
    for (int row = 0; row < board.size(); ++row) {
        if (board.openColumns(row) == 0)
            return "row " + std::to_string(row + 1) + " is all blocked";
        unreachable &= ~board.openColumns(row);
    }
    if (unreachable == 0) return std::nullopt;
    return "no queen can stand in column " + std::to_string(bitIndex(unreachable) + 1);
}

std::string noteOnNoSolution(const Input& input) {
    if (input.mostlyDots) {
        return "most squares are dots, which mean blocked; if they are the empty squares, "
               "name the blocked ones with --blocked-char";
    }
    return plainObstacle(input.board).value_or("");
}

}  // namespace bitqueens::cli
