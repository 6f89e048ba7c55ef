#include <gtest/gtest.h>

#include <cmath>

#include "analysis/heat_cache.h"
#include "core/analysis/solve_boards.h"
#include "generate/generate.h"

namespace bitqueens::test {
namespace {

HeatFigures freshMap(const Board& board) {
    return HeatFigures(heatOf(board).value());
}

/// The root mean square of the error, over the mean square's value.
double errorOf(const HeatFigures& estimate, const HeatFigures& truth) {
    double sum = 0;
    for (std::size_t i = 0; i < truth.squares.size(); ++i)
        sum += std::pow(estimate.squares[i] - truth.squares[i], 2);
    return std::sqrt(sum) / truth.solutions;
}

Board withCell(Board board, Square square, Cell cell) {
    board.set(square, cell);
    return board;
}

TEST(HeatCache, AfterAnyEditsTheMapEqualsAFreshOne) {
    Random random(15);
    for (int run = 0; run < 12; ++run) {
        const int size = pick(random, 5, 10);
        HeatCache cache;
        std::vector history{Board(size)};
        for (int step = 0; step < 40; ++step) {
            const Board before = history.back();
            const Square square{pick(random, 0, size - 1), pick(random, 0, size - 1)};
            const int action = pick(random, 0, 9);
            const Cell cell = action == 0 ? Cell::Pinned : Cell::Blocked;
            if (action > 6 && history.size() > 1)
                history.pop_back();
            else
                history.push_back(
                    withCell(before, square, before.at(square) == Cell::Open ? cell : Cell::Open));

            const Board& board = history.back();
            if (const auto count = cache.cachedCount(board)) {
                EXPECT_EQ(count, countSolutions(board));
            }
            if (pick(random, 0, 2) == 0) cache.refine({{board}}, {.samples = 40});
            // Some maps are never finished.
            const std::atomic<bool> stop = pick(random, 0, 2) == 0;
            const auto map = cache.exact({{board}}, {.stop = &stop});
            if (stop && !map) continue;
            ASSERT_EQ(map, freshMap(board));
            HeatFigures change = freshMap(board);
            change.add(freshMap(before), -1);
            EXPECT_EQ(cache.exact(changeBetween(before, board)), change);
        }
    }
}

TEST(HeatCache, AClickNeedsOnlyTheMapThroughItsSquareAndUndoNothing) {
    HeatCache cache;
    const Board board = randomlyBlocked(11, 3, 1);
    const Square square = board.squaresWith(Cell::Open).at(40);
    const Board clicked = withCell(board, square, Cell::Blocked);
    cache.exact({{board}});
    EXPECT_EQ(cache.cachedCount(clicked), countSolutions(clicked));
    cache.exact({{clicked}});
    EXPECT_EQ(cache.size(), 3U);
    for (const Board& known : {board, withCell(board, square, Cell::Pinned)}) {
        EXPECT_EQ(cache.cached({{known}}), freshMap(known));
        EXPECT_EQ(cache.expectedSeconds({{known}}), 0);
    }
}

TEST(HeatCache, KeepsNoMoreThanItsCap) {
    HeatCache cache;
    for (Seed seed = 0; seed < HeatCache::kMostMaps + 20; ++seed)
        cache.exact({{randomlyBlocked(6, 50, seed)}});
    EXPECT_EQ(cache.size(), HeatCache::kMostMaps);
}

TEST(SampledHeat, NearsTheExactMapAndIsNeverFalselyZero) {
    const Board board = randomlyBlocked(11, 10, 3);
    const HeatFigures truth = freshMap(board);
    EXPECT_LT(errorOf(estimateHeat(board, {.samples = 100'000}), truth), 0.05);
    const HeatFigures rough = estimateHeat(board, {.samples = 16});
    for (const Square square : Board(11).squaresWith(Cell::Open))
        EXPECT_TRUE(rough.at(square) != 0.0 || truth.at(square) == 0.0);
    EXPECT_NE(rough.unknown, truth.unknown);
}

TEST(SampledHeat, Sharpens) {
    const Board board = randomlyBlocked(11, 10, 3);
    HeatCache cache;
    const double first = errorOf(cache.refine({{board}}, {.samples = 300}), freshMap(board));
    const double later = errorOf(cache.refine({{board}}, {.samples = 30'000}), freshMap(board));
    EXPECT_LT(later, first / 3);
}

/// Every figure stands for real solutions, and each row holds each of them once.
void expectOneSample(const HeatFigures& estimate, const HeatFigures& truth) {
    for (int row = 0; row < truth.size; ++row) {
        double sum = 0;
        for (int column = 0; column < truth.size; ++column) {
            const std::optional<double> figure = estimate.at({row, column});
            const double right = truth.at({row, column}).value();
            if (!figure) continue;
            ASSERT_EQ(*figure <=> 0, right <=> 0) << row << ',' << column;
            sum += *figure;
        }
        ASSERT_NEAR(sum, estimate.solutions, 1e-6);
    }
}

TEST(SampledHeat, AfterAnyEditsHoldsOnlyTheBoardsOwnSolutions) {
    Random random(19);
    for (Seed run = 0; run < 10; ++run) {
        HeatCache cache;
        Board board = randomlyBlocked(11, 25, run);
        if (run % 2 == 0) cache.exact({{board}});
        for (int step = 0; step < 15; ++step) {
            const Board before = board;
            const Square square{pick(random, 0, 10), pick(random, 0, 10)};
            const Cell cell = step == 10 ? Cell::Pinned : Cell::Blocked;
            board.set(square, board.at(square) == Cell::Open ? cell : Cell::Open);
            expectOneSample(cache.refine({{board}}, {.samples = 60}), freshMap(board));

            HeatFigures change = freshMap(board);
            change.add(freshMap(before), -1);
            const HeatSum sum = changeBetween(before, board);
            if (const auto cached = cache.cached(sum)) expectOneSample(*cached, change);
            expectOneSample(cache.refine(sum, {.samples = 60}), change);
        }
    }
}

}  // namespace
}  // namespace bitqueens::test
