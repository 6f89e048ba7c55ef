#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <set>

#include "analysis/heat.h"
#include "core/symmetric_boards.h"
#include "count/halves/products.h"
#include "support/oracle.h"

namespace bitqueens::counting::halves {
namespace {

/// Through the method itself, also where `countSolutions` would see at once that there is none.
Count byHalves(const Board& board, Part part = {}, int threads = 1) {
    return sumOf(halvesTasks(OpenSquares(board), part), {.threads = threads}).value();
}

void expectHalvesAgreesWithPlain(const Board& board, Count parts) {
    SCOPED_TRACE(testing::PrintToString(board));
    const Heat plain = heatOf(board, {Method::Plain, 1}).value();
    EXPECT_EQ(heatOf(board, {Method::Halves, 2}), plain);
    Count sum = 0;
    for (Count index = 0; index < parts; ++index) sum += byHalves(board, {index, parts});
    EXPECT_EQ(sum, plain.solutions);
}

/// With each placement that many times over. Groups stay padded if it is one more than some fours.
OddList repeated(OddList list, std::uint32_t times) {
    std::vector<OddList::RunNumber> placements;
    for (std::size_t group = 0; group + 1 < list.startOfGroup.size(); ++group) {
        const auto first = list.placements.begin() + list.startOfGroup[group] * list.runsInEach;
        const auto end = list.placements.begin() + list.startOfGroup[group + 1] * list.runsInEach;
        for (std::uint32_t i = 0; i < times; ++i) placements.insert(placements.end(), first, end);
    }
    list.placements = placements;
    for (std::uint32_t& start : list.startOfGroup) start *= times;
    return list;
}

using Squares = std::set<std::vector<int>>;

Squares placementsOf(const LatticeRows& lattice, Mask columns) {
    PlacementSpace space;
    Squares all;
    for (const Placement& placement : lattice.placements(space)) {
        if (placement.columns() != columns) continue;
        all.insert({lattice.squareOf(0, placement.digits), lattice.squareOf(1, placement.digits)});
    }
    return all;
}

/// The pairs of one colour in each cut with these rows, by its black even and odd columns.
std::map<std::pair<Mask, Mask>, Count> pairsOneByOne(const OpenSquares& open, const Cuts& cuts,
                                                     Colour colour, const LineSet& evenRows,
                                                     const LineSet& oddRows) {
    PlacementSpace evenSpace;
    PlacementSpace oddSpace;
    const auto evens = LatticeRows(open, cuts, colour, Even, evenRows).placements(evenSpace);
    const auto odds = LatticeRows(open, cuts, colour, Odd, oddRows).placements(oddSpace);
    std::map<std::pair<Mask, Mask>, Count> pairs;
    for (const Placement& even : evens) {
        for (const Placement& odd : odds) {
            if ((even.diagonals() & odd.diagonals()) != 0) continue;
            ++pairs[colour == Black ? std::pair(even.columns(), odd.columns())
                                    : std::pair(odd.columns() ^ cuts.columns[Even].all,
                                                even.columns() ^ cuts.columns[Odd].all)];
        }
    }
    return pairs;
}

class HalvesOnTarget : public testing::TestWithParam<std::int64_t> {
protected:
    void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
    void TearDown() override { hwy::SetSupportedTargetsForTest(0); }
};

TEST_P(HalvesOnTarget, AgreesWithPlainOnBoardsWithPinsAndEmptyRows) {
    test::Random random(4);
    for (int round = 0; round < 80; ++round) {
        Board board = test::smallBoard(random);
        if (round % 20 == 0) {
            const int row = test::pick(random, 0, board.size() - 1);
            for (int column = 0; column < board.size(); ++column) {
                board.set({row, column}, Cell::Blocked);
            }
        }
        expectHalvesAgreesWithPlain(board, test::pick(random, 1, 4));
    }
}

TEST_P(HalvesOnTarget, AgreesWithPlainUnderEveryGroupOfSymmetries) {
    for (const Board& board : test::boardsOfEveryGroup(10)) expectHalvesAgreesWithPlain(board, 2);
}

// Seven queens on a lattice make three runs.
TEST_P(HalvesOnTarget, AgreesWithPlainOnLargePinnedBoards) {
    // A solution of 19×19 that has 13 queens on one colour.
    constexpr std::array kColumns{7, 12, 10, 8, 18, 14, 2, 11, 9, 1, 4, 17, 3, 13, 16, 5, 0, 15, 6};
    Board board(static_cast<int>(kColumns.size()));
    for (int row = 0; row < board.size(); ++row) {
        if (row % 3 != 1) board.set({row, kColumns[row]}, Cell::Pinned);
    }
    ASSERT_GT(byHalves(board), 0U);
    expectHalvesAgreesWithPlain(board, 3);
}

// No board that is quick to count has a full cell, so the placements are repeated.
TEST_P(HalvesOnTarget, CellsPastAByteAreStillExact) {
    const OpenSquares open((Board(9)));
    const Cuts cuts(open, 3);
    const auto countAndHeat = [&](std::uint32_t black, std::uint32_t white) {
        PlacementSpace space;
        const LineSet& evenRows = cuts.rows[Even].sets.back();
        CutCounter counter(open, cuts, evenRows, space);
        std::vector<Count> figures(81);
        Count total = 0;
        for (const LineSet& rows : cuts.rows[Odd].sets) {
            const OddLists odd{repeated({{open, cuts, Black, Odd, rows}, space}, black),
                               repeated({{open, cuts, White, Odd, rows}, space}, white)};
            total += counter.count(rows, odd, figures);
        }
        counter.addHeatOfEvenRows(figures);
        figures.push_back(total);
        return figures;
    };
    const std::vector<Count> once = countAndHeat(1, 1);
    ASSERT_GT(once.back(), 0U);
    for (const auto& [black, white] :
         {std::pair{301U, 1U}, {1U, 301U}, {129U, 85U}, {257U, 261U}}) {
        std::vector<Count> expected = once;
        for (Count& figure : expected) figure *= Count{black} * white;
        EXPECT_EQ(countAndHeat(black, white), expected) << black << " by " << white;
    }
}

INSTANTIATE_TEST_SUITE_P(Highway, HalvesOnTarget,
                         testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

TEST(Halves, CountsItsLargestBoards) {
    test::Random random(7);
    for (int n = kMaxHalvesSize - 1; n <= kMaxHalvesSize; ++n) {
        const std::vector<int> columns =
            test::solveBySquares(test::crowdedBoard(random, n)).front();
        Board board(n);
        for (int row = 0; row < n; ++row) {
            if (row % 3 != 0) board.set({row, columns[row]}, Cell::Pinned);
        }
        expectHalvesAgreesWithPlain(board, 1);
    }
}

TEST(Halves, ThreadsShareTheOddLists) {
    for (const int threads : {2, 7}) EXPECT_EQ(byHalves(Board(14), {}, threads), 365'596U);
}

TEST(Halves, StopsInsideATask) {
    const Tasks whole = halvesTasks(OpenSquares(Board(16)));
    std::atomic<bool> stop = false;
    Count found = 1;
    Tasks one;
    one.run = [&](std::size_t, WorkMeter& meter) {
        stop = true;
        return found = whole.run(0, meter);
    };
    EXPECT_EQ(sumOf(one, {.stop = &stop}), std::nullopt);
    EXPECT_EQ(found, 0U);
}

TEST(Halves, EverySymmetrySavesWork) {
    test::Random random(9);
    const auto workOf = [](const Board& board) {
        return halvesTasks(OpenSquares(board)).expectedWork;
    };
    for (const int n : {15, 16}) {
        const Board board = test::blockedBoard(random, n, 3);
        for (const Symmetry symmetry : std::span(kSymmetries).subspan(1)) {
            EXPECT_LT(workOf(test::symmetricUnder(symmetry, board)), 0.7 * workOf(board))
                << n << ", symmetry " << static_cast<int>(symmetry);
        }
    }
}

TEST(Halves, TheCostGrowsWithSizeAndFallsWithBlocks) {
    test::Random random(10);
    const auto cost = [](const Board& board) { return halvesCost(OpenSquares(board)); };
    for (int n = 10; n < kMaxHalvesSize; ++n) EXPECT_LT(cost(Board(n)), cost(Board(n + 1))) << n;
    EXPECT_LT(cost(test::blockedBoard(random, 16, 40)), cost(test::blockedBoard(random, 16, 10)));
}

// The figures of docs/performance.md.
TEST(Halves, TheWorkedExampleIsRight) {
    using Pairs = std::map<std::pair<Mask, Mask>, Count>;
    const OpenSquares open((Board(6)));
    const Cuts cuts(open, 2);
    const LineSet rows0And2{.black = 0b011};
    const LineSet rows3And5{.black = 0b110};
    EXPECT_EQ(placementsOf({open, cuts, Black, Even, rows0And2}, 0b101),
              (Squares{{0, 16}, {4, 12}}));
    EXPECT_EQ(placementsOf({open, cuts, Black, Odd, rows3And5}, 0b101),
              (Squares{{19, 35}, {23, 31}}));
    EXPECT_EQ(pairsOneByOne(open, cuts, Black, rows0And2, rows3And5), (Pairs{{{0b101, 0b101}, 1}}));
    EXPECT_EQ(pairsOneByOne(open, cuts, White, rows0And2, rows3And5), (Pairs{{{0b011, 0b011}, 1},
                                                                             {{0b011, 0b101}, 1},
                                                                             {{0b101, 0b101}, 1},
                                                                             {{0b101, 0b110}, 1},
                                                                             {{0b110, 0b011}, 1},
                                                                             {{0b110, 0b110}, 1}}));
    std::vector<Count> found;
    const Count tasks = halvesTasks(open).count;
    for (Count task = 0; task < tasks; ++task) {
        if (const Count solutions = byHalves(Board(6), {task, tasks})) found.push_back(solutions);
    }
    EXPECT_EQ(found, std::vector<Count>{4});
}

}  // namespace
}  // namespace bitqueens::counting::halves
