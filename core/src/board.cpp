#include <bitqueens/board.h>

#include <stdexcept>
#include <string>

namespace bitqueens {

Board::Board(int size) {
    if (size < 1 || size > kMaxSize) {
        throw std::invalid_argument("a board's size runs from 1 to 64, not " +
                                    std::to_string(size));
    }
    rows_.resize(size);
}

bool Board::contains(Square square) const {
    return square.row >= 0 && square.row < size() && square.column >= 0 && square.column < size();
}

Cell Board::at(Square square) const {
    requireOnBoard(square);
    const Row& row = rows_[square.row];
    if (hasBit(row.blocked, square.column)) return Cell::Blocked;
    return hasBit(row.pinned, square.column) ? Cell::Pinned : Cell::Open;
}

void Board::set(Square square, Cell cell) {
    requireOnBoard(square);
    Row& row = rows_[square.row];
    row.blocked = withBit(row.blocked, square.column, cell == Cell::Blocked);
    row.pinned = withBit(row.pinned, square.column, cell == Cell::Pinned);
}

std::vector<Square> Board::squaresWith(Cell cell) const {
    std::vector<Square> squares;
    for (int row = 0; row < size(); ++row) {
        for (Mask rest = columnsWith(row, cell); rest != 0; rest &= rest - 1) {
            squares.push_back({row, bitIndex(rest)});
        }
    }
    return squares;
}

int Board::countOf(Cell cell) const {
    int count = 0;
    for (int row = 0; row < size(); ++row) count += std::popcount(columnsWith(row, cell));
    return count;
}

Mask Board::openColumns(int row) const {
    const Mask pinned = rows_.at(row).pinned;
    if (pinned == 0) return columnsWith(row, Cell::Open);
    return std::has_single_bit(pinned) ? pinned : 0;
}

Board Board::resized(int size) const {
    Board board(size);
    for (int row = 0; row < size && row < this->size(); ++row) {
        board.rows_[row] = {rows_[row].blocked & lowBits(size), rows_[row].pinned & lowBits(size)};
    }
    return board;
}

Mask Board::columnsWith(int row, Cell cell) const {
    const auto [blocked, pinned] = rows_[row];
    if (cell == Cell::Open) return lowBits(size()) & ~(blocked | pinned);
    return cell == Cell::Blocked ? blocked : pinned;
}

void Board::requireOnBoard(Square square) const {
    if (!contains(square)) throw std::out_of_range("the square is off the board");
}

}  // namespace bitqueens
