#include <gtest/gtest.h>
#include <hwy/targets.h>

#include "count/halves/cut_board.h"
#include "count/halves/halves.h"
#include "count/halves/join.h"
#include "support/oracle.h"
#include "support/random_boards.h"

namespace bitqueens::counting::halves {
namespace {

using enum Symmetry;

void blockWithImages(Board& board, Square square, const std::vector<Symmetry>& moves) {
    if (board.at(square) == Cell::Blocked) return;
    board.set(square, Cell::Blocked);
    for (const Symmetry move : moves)
        blockWithImages(board, imageOf(square, move, board.size()), moves);
}

Board randomBoard(test::Random& random, int n, int percent,
                  const std::vector<Symmetry>& moves = {}) {
    Board board(n);
    while (board.countOf(Cell::Blocked) * 100 < n * n * percent) {
        blockWithImages(board, {test::pick(random, 0, n - 1), test::pick(random, 0, n - 1)}, moves);
    }
    return board;
}

std::optional<Count> byHalves(const Board& board, int threads = 1) {
    return sumOf(halvesTasks(OpenSquares(board)), {.threads = threads});
}

std::optional<Count> byRecursion(const Board& board) {
    return countSolutions(board, {.method = Method::Plain, .threads = 1});
}

/// Words that are never 0, each with about a quarter of its bits set.
template <typename Word>
WordList<Word> randomWords(test::Random& random, std::size_t size, int bits) {
    WordList<Word> list;
    Word* const words = list.overwrite(size);
    for (std::size_t i = 0; i < size; ++i) {
        Mask word = random() & lowBits(bits);
        word &= random();
        words[i] = static_cast<Word>(word | bitAt(test::pick(random, 0, bits - 1)));
    }
    list.endAt(size);
    return list;
}

template <typename Word>
void expectJoinCountsDisjointPairs(std::size_t size, std::size_t otherSize, int bits) {
    test::Random random(size + bits);
    WordList<Word> some = randomWords<Word>(random, size, bits);
    WordList<Word> others = randomWords<Word>(random, otherSize, bits);
    Count pairs = 0;
    for (const Word a : some.words()) {
        for (const Word b : others.words()) pairs += (a & b) == 0 ? 1 : 0;
    }
    JoinSpace<Word> space;
    Tasks tasks;
    tasks.run = [&](std::size_t, WorkMeter& meter) {
        return join(some, others, bits, space, meter);
    };
    EXPECT_EQ(sumOf(tasks, {}), pairs) << size << " by " << otherSize << ", " << bits << " bits";
}

class HalvesOnTarget : public testing::TestWithParam<std::int64_t> {
protected:
    void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

TEST_P(HalvesOnTarget, AgreesWithTheOracleOnBoardsWithPinsAndEmptyRows) {
    test::Random random(4);
    for (int round = 0; round < 300; ++round) {
        Board board = test::smallBoard(random);
        if (round % 20 == 0) {
            const int row = test::pick(random, 0, board.size() - 1);
            for (int column = 0; column < board.size(); ++column) {
                board.set({row, column}, Cell::Blocked);
            }
        }
        EXPECT_EQ(byHalves(board), test::solveBySquares(board).size())
            << testing::PrintToString(board);
    }
}

TEST_P(HalvesOnTarget, AgreesWithTheRecursionUnderEverySymmetry) {
    const std::vector<std::vector<Symmetry>> kinds{{},
                                                   {MirrorLeftRight},
                                                   {MirrorTopBottom},
                                                   {HalfTurn},
                                                   {Transpose},
                                                   {QuarterTurn},
                                                   {MirrorLeftRight, MirrorTopBottom},
                                                   {Transpose, HalfTurn},
                                                   {MirrorLeftRight, Transpose}};
    test::Random random(5);
    for (int n = 1; n <= 11; ++n) {
        EXPECT_EQ(byHalves(Board(n)), byRecursion(Board(n))) << n;
        for (const std::vector<Symmetry>& moves : kinds) {
            for (const int percent : {5, 20}) {
                const Board board = randomBoard(random, n, percent, moves);
                EXPECT_EQ(byHalves(board), byRecursion(board)) << testing::PrintToString(board);
            }
        }
    }
}

TEST_P(HalvesOnTarget, AgreesWithTheRecursionOnEitherSideOfANarrowWord) {
    test::Random random(6);
    for (const auto& [n, percent] : {std::pair{16, 45}, {17, 48}, {18, 50}}) {
        const Board board = randomBoard(random, n, percent, {MirrorLeftRight, MirrorTopBottom});
        const std::optional<Count> expected = byRecursion(board);
        ASSERT_GT(expected, Count{0}) << n;
        EXPECT_EQ(byHalves(board), expected) << n;
    }
}

TEST_P(HalvesOnTarget, AJoinCountsTheDisjointPairs) {
    const std::vector<std::pair<std::size_t, std::size_t>> sizes{
        {0, 9}, {1, 1}, {7, 300}, {255, 256}, {257, 513}, {1500, 1100}, {4000, 120}};
    for (const auto& [size, otherSize] : sizes) {
        for (const int n : {2, 12, 16, 17}) {
            expectJoinCountsDisjointPairs<NarrowWord>(size, otherSize, wordBits(n));
        }
        for (const int n : {18, 19, kLargestBoard}) {
            expectJoinCountsDisjointPairs<WideWord>(size, otherSize, wordBits(n));
        }
    }
}

INSTANTIATE_TEST_SUITE_P(Highway, HalvesOnTarget,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

TEST(Halves, CountsItsLargestBoardsAndNoLarger) {
    test::Random random(7);
    for (int n = 19; n <= kLargestBoard; ++n) {
        const Board board = test::crowdedBoard(random, n);
        ASSERT_TRUE(halvesFits(OpenSquares(board)));
        EXPECT_EQ(byHalves(board), byRecursion(board)) << testing::PrintToString(board);
    }
    EXPECT_FALSE(halvesFits(OpenSquares(Board(kLargestBoard + 1))));
}

TEST(Halves, ThreadsShareTheStoredLists) {
    for (const int threads : {1, 2, 7}) {
        EXPECT_EQ(byHalves(Board(13), threads), Count{73'712}) << threads;
        EXPECT_EQ(byHalves(Board(14), threads), Count{365'596}) << threads;
    }
}

TEST(Halves, ATaskGivesTheSameAloneAsAfterOthers) {
    test::Random random(8);
    const Board board = randomBoard(random, 13, 15);
    const OpenSquares open(board);
    const auto resultOf = [](const Tasks& tasks, std::size_t task) {
        Tasks one;
        one.run = [&](std::size_t, WorkMeter& meter) { return tasks.run(task, meter); };
        return sumOf(one, {}).value();
    };
    const Tasks shared = halvesTasks(open);
    ASSERT_GT(shared.count, 1U);
    Count total = 0;
    for (std::size_t task = 0; task < shared.count; ++task) {
        const Count alone = resultOf(halvesTasks(open), task);
        EXPECT_EQ(resultOf(shared, task), alone) << task;
        total += alone;
    }
    EXPECT_EQ(total, byRecursion(board));
}

TEST(Halves, StopsInsideATask) {
    const Tasks whole = halvesTasks(OpenSquares(Board(18)));
    std::atomic<bool> stop = false;
    bool stopAtStart = false;
    Count found = 0;
    Tasks one;
    one.run = [&](std::size_t, WorkMeter& meter) {
        stop = stopAtStart;
        return found = whole.run(2, meter);
    };
    const Count all = sumOf(one, {.stop = &stop}).value();
    stopAtStart = true;
    EXPECT_EQ(sumOf(one, {.stop = &stop}), std::nullopt);
    EXPECT_LT(found, all / 4);
}

TEST(Halves, UsesTheSymmetriesOfABlockedBoard) {
    test::Random random(9);
    const auto symmetriesWith = [&](const std::vector<Symmetry>& moves) {
        return CutBoard(OpenSquares(randomBoard(random, 13, 10, moves))).symmetries();
    };
    EXPECT_EQ(symmetriesWith({}), 1);
    for (const Symmetry move : {MirrorLeftRight, MirrorTopBottom, HalfTurn})
        EXPECT_EQ(symmetriesWith({move}), 2);
    EXPECT_EQ(symmetriesWith({MirrorLeftRight, MirrorTopBottom}), 4);
}

TEST(Halves, TheCostGrowsWithSizeAndFallsWithSymmetryAndBlocks) {
    test::Random random(10);
    const auto cost = [](const Board& board) { return halvesCost(OpenSquares(board)); };
    for (int n = 10; n < kLargestBoard; ++n) EXPECT_LT(cost(Board(n)), cost(Board(n + 1))) << n;
    const double blocked = cost(randomBoard(random, 16, 10));
    EXPECT_LT(cost(randomBoard(random, 16, 10, {MirrorLeftRight, MirrorTopBottom})), blocked);
    EXPECT_LT(cost(randomBoard(random, 16, 40)), blocked);
}

}  // namespace
}  // namespace bitqueens::counting::halves
