#include <bitqueens/making.h>

#include <stdexcept>

#include "making/shuffle.h"

namespace bitqueens {

Board randomlyBlocked(int size, int percent, Seed seed) {
    if (percent < 0 || percent > 100) {
        throw std::invalid_argument("the share of blocked squares must be from 0 to 100 percent");
    }
    Board board(size);
    making::Random random(seed);
    std::vector<int> places = making::shuffledNumbers(size * size, random);
    places.resize(squaresInPercent(size, percent));
    for (const int place : places) board.set({place / size, place % size}, Cell::Blocked);
    return board;
}

Board inverted(const Board& board) {
    Board inverse = board;
    for (const Square square : board.squaresWith(Cell::Open)) inverse.set(square, Cell::Blocked);
    for (const Square square : board.squaresWith(Cell::Blocked)) inverse.set(square, Cell::Open);
    return inverse;
}

}  // namespace bitqueens
