#include "analysis/symmetry.h"

namespace bitqueens {

Board imageOf(const Board& board, Symmetry symmetry) {
    Board image(board.size());
    for (const Cell cell : {Cell::Blocked, Cell::Pinned}) {
        for (const Square square : board.squaresWith(cell)) {
            image.set(imageOf(square, symmetry, board.size()), cell);
        }
    }
    return image;
}

std::vector<Symmetry> symmetriesOf(const Board& board) {
    std::vector<Symmetry> symmetries;
    for (const Symmetry symmetry : kSymmetries) {
        if (imageOf(board, symmetry) == board) symmetries.push_back(symmetry);
    }
    return symmetries;
}

}  // namespace bitqueens
