#include <gtest/gtest.h>

#include "analysis/symmetry.h"
#include "support/oracle.h"
#include "support/random_boards.h"

namespace bitqueens {
namespace {

TEST(Symmetry, TakesASquareToEightPlaces) {
    std::vector<Square> images;
    images.reserve(kSymmetries.size());
    for (const Symmetry symmetry : kSymmetries) images.push_back(imageOf({0, 1}, symmetry, 8));
    EXPECT_EQ(images, (std::vector<Square>{
                          {0, 1}, {1, 7}, {7, 6}, {6, 0}, {0, 6}, {7, 1}, {1, 0}, {6, 7}}));
}

TEST(Symmetry, KeepsTheCountAndIsUndoneByItsInverse) {
    test::Random random(8);
    for (int round = 0; round < 40; ++round) {
        const Board board = test::smallBoard(random);
        const std::size_t solutions = test::solveBySquares(board).size();
        for (const Symmetry symmetry : kSymmetries) {
            const Board image = imageOf(board, symmetry);
            EXPECT_EQ(test::solveBySquares(image).size(), solutions);
            EXPECT_EQ(imageOf(image, inverseOf(symmetry)), board);
        }
    }
}

TEST(Symmetry, OfABoardTellsPinsFromBlockedSquares) {
    using enum Symmetry;
    Board board(64);
    EXPECT_EQ(symmetriesOf(board).size(), 8U);
    board.set({0, 0}, Cell::Blocked);
    board.set({63, 63}, Cell::Pinned);
    EXPECT_EQ(symmetriesOf(board), (std::vector{Identity, Transpose}));
    board.set({63, 63}, Cell::Blocked);
    EXPECT_EQ(symmetriesOf(board), (std::vector{Identity, HalfTurn, Transpose, AntiTranspose}));
    board.set({0, 1}, Cell::Blocked);
    EXPECT_EQ(symmetriesOf(board), std::vector{Identity});
}

}  // namespace
}  // namespace bitqueens
