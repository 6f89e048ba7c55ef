#include "program/snapshot.h"

#include <algorithm>

namespace bitqueens {

std::vector<std::string> linesOf(std::string_view text) {
    std::vector<std::string> lines(1);
    for (const char c : text) {
        if (c == '\n') {
            lines.emplace_back();
        } else if (c != '\r') {
            lines.back() += c;
        }
    }
    return lines;
}

Mask BoardState::blocked(int row) const {
    if (row >= size()) return 0;
    const Mask closed = lowBits(size()) & ~board.openColumns(row);
    return bit0 == BitOrder::Left ? closed : reversedBits(closed, size());
}

std::vector<Square> BoardState::queens() const {
    std::vector<Square> squares(depth());
    for (int row = 0; row < depth(); ++row)
        squares[row] = {row, columnOfBit(bitIndex(rows[row].p.value()))};
    return squares;
}

bool BoardState::hasBits() const {
    return !posName.empty() || !pName.empty() ||
           !std::ranges::all_of(masks, &std::string::empty, &MaskState::name);
}

bool BoardState::hasLookups() const {
    return !std::ranges::all_of(masks, &std::string::empty, &MaskState::legend);
}

bool BoardState::holdsSolution() const {
    const std::vector<Square> squares = queens();
    const auto isOpen = [this](Square at) { return hasBit(board.openColumns(at.row), at.column); };
    return depth() == size() && std::ranges::all_of(squares, isOpen) &&
           clashesAmong(squares).empty();
}

bool hasBlocks(const Board& board) {
    for (int row = 0; row < board.size(); ++row) {
        if (board.openColumns(row) != lowBits(board.size())) return true;
    }
    return false;
}

}  // namespace bitqueens
