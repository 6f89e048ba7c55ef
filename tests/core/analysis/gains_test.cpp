#include "analysis/gains.h"

#include <gtest/gtest.h>

#include "analysis/heat_cache.h"
#include "search/attacks.h"
#include "support/oracle.h"
#include "support/random_boards.h"

namespace bitqueens::test {
namespace {

Board boardForGains(Random& random) {
    Board board(pick(random, 1, 8));
    const int last = board.size() - 1;
    for (int marks = pick(random, 0, 2 * board.size()); marks > 0; --marks) {
        board.set({pick(random, 0, last), pick(random, 0, last)},
                  pick(random, 0, 11) == 0 ? Cell::Pinned : Cell::Blocked);
    }
    return board;
}

TEST(Gains, AreWhatUnblockingAddsByBruteForce) {
    Random random(24);
    HeatCache maps;
    int gaining = 0;
    for (int round = 0; round < 120; ++round) {
        const Board board = boardForGains(random);
        const HeatFigures gains =
            gainsOf(board, [&](const Board& each) { return maps.exact({{each}}); }).value();
        ASSERT_TRUE(gains.exact);
        const std::size_t before = solveBySquares(board).size();
        for (const Square open : board.squaresWith(Cell::Open)) ASSERT_EQ(gains.at(open), 0);
        for (const Square block : board.squaresWith(Cell::Blocked)) {
            Board unblocked = board;
            unblocked.set(block, Cell::Open);
            const std::size_t added = solveBySquares(unblocked).size() - before;
            ASSERT_EQ(gains.at(block), static_cast<double>(added)) << round;
            gaining += added > 0 ? 1 : 0;
        }
    }
    EXPECT_GT(gaining, 50);
}

TEST(Gains, FromSamplesAreNearAndSaySo) {
    Board board(12);
    for (const Square block : {Square{0, 0}, {0, 5}, {6, 6}}) board.set(block, Cell::Blocked);
    const HeatFigures exact =
        gainsOf(board, [](const Board& each) { return HeatFigures(heatOf(each).value()); }).value();
    const HeatFigures sampled = gainsOf(board, [](const Board& each) {
                                    return estimateHeat(each, {.samples = 20'000});
                                }).value();
    EXPECT_FALSE(sampled.exact);
    for (const Square block : board.squaresWith(Cell::Blocked))
        EXPECT_NEAR(sampled.at(block).value() / exact.at(block).value(), 1, 0.2);
    EXPECT_EQ(costliestBlocks(board, exact), (std::vector<Square>{{0, 5}}));
    EXPECT_FALSE(gainsOf(board, [](const Board&) { return std::nullopt; }));
}

TEST(Gains, BlockingWhatPinsAttackKeepsTheSolutions) {
    Random random(25);
    for (int round = 0; round < 120; ++round) {
        const Board board = boardForGains(random);
        ASSERT_EQ(solveBySquares(withAttacksBlocked(board)), solveBySquares(board)) << round;
    }
}

}  // namespace
}  // namespace bitqueens::test
