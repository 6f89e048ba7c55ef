#include <gtest/gtest.h>

#include <bitqueens/board.h>

#include <stdexcept>

#include "search/attacks.h"
#include "support/random_boards.h"

namespace bitqueens {
namespace {

TEST(Bits, WorkAtTheWidestBoard) {
    EXPECT_EQ(lowBits(64), ~Mask{0});
    EXPECT_EQ(lowBits(32), 0xFFFFFFFFU);
    EXPECT_EQ(lowestBit(0b101100), 0b100U);
    EXPECT_EQ(highestBit(0b101100), 0b100000U);
    EXPECT_EQ(reversedBits(0b0011, 4), 0b1100U);
    EXPECT_EQ(reversedBits(1, 64), bitAt(63));
}

TEST(Board, RefusesSizesAndSquaresOutOfRange) {
    EXPECT_THROW(Board(0), std::invalid_argument);
    EXPECT_THROW(Board(65), std::invalid_argument);
    EXPECT_THROW(Board(4).set({4, 0}, Cell::Blocked), std::out_of_range);
    EXPECT_THROW(Board(4).at({0, -1}), std::out_of_range);
}

TEST(Board, APinClosesTheRestOfItsRow) {
    Board board(4);
    board.set({1, 0}, Cell::Blocked);
    EXPECT_EQ(board.openColumns(1), 0b1110U);
    board.set({1, 2}, Cell::Pinned);
    EXPECT_EQ(board.openColumns(1), 0b0100U);
    board.set({1, 3}, Cell::Pinned);
    EXPECT_EQ(board.openColumns(1), 0U);
    EXPECT_EQ(board.countOf(Cell::Pinned), 2);
}

TEST(Attacks, NameEachAttackedQueenOnce) {
    EXPECT_TRUE(clashesAmong({{0, 1}, {1, 3}, {2, 0}, {3, 2}}).empty());
    EXPECT_EQ(clashesAmong({{0, 0}, {1, 1}, {2, 2}, {2, 5}}),
              (std::vector<Clash>{{{0, 0}, {1, 1}}, {{1, 1}, {2, 2}}, {{2, 2}, {2, 5}}}));
}

TEST(Board, ResizingKeepsWhatFits) {
    Board board(8);
    board.set({0, 1}, Cell::Blocked);
    board.set({0, 7}, Cell::Blocked);
    board.set({6, 0}, Cell::Pinned);
    Board expected(8);
    expected.set({0, 1}, Cell::Blocked);
    EXPECT_EQ(board.resized(4).resized(8), expected);
}

}  // namespace
}  // namespace bitqueens
