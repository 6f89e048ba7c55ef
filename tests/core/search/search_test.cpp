#include <gtest/gtest.h>

#include <bitqueens/search.h>

#include <algorithm>
#include <ranges>

#include "support/oracle.h"
#include "support/public_data.h"
#include "support/random_boards.h"

namespace bitqueens {
namespace {

using test::forRandomBoards;
using test::Random;

static_assert(std::ranges::input_range<Steps>);

/// A broken search of a wide board would not end.
Rules someRules(const Board& board, Random& random) {
    return {static_cast<BitOrder>(test::pick(random, 0, 1)),
            board.size() <= 7 ? static_cast<Fault>(test::pick(random, 0, 4)) : Fault::None};
}

Count countWith(Fault fault) {
    Count count = 0;
    for (const Search& at : Steps(Search(Board(8), {.fault = fault}), StepSize::Solution)) {
        count += at.instruction() == Instruction::CountSolution ? 1 : 0;
    }
    return count;
}

TEST(BrokenSearch, WithNoShiftsCountsRooks) {
    EXPECT_EQ(countWith(Fault::NoShifts), 40320U);
}

TEST(BrokenSearch, WithNoRdCountsTooMany) {
    EXPECT_EQ(countWith(Fault::NoRd), 2113U);
}

TEST(BrokenSearch, WithNoBracketsCountsNone) {
    EXPECT_EQ(countWith(Fault::NoBrackets), 0U);
}

TEST(BrokenSearch, WithSwappedShiftsIsStillRight) {
    EXPECT_EQ(countWith(Fault::SwappedShifts), 92U);
}

TEST(Search, CallsAtEachDepthAreThePublishedOnes) {
    for (const auto& [n, expected] : test::published("calls-by-depth")) {
        std::vector<Count> calls(n + 1);
        for (const Search& at : Steps(Search(Board(n)), StepSize::Line)) {
            if (at.instruction() == Instruction::Enter) ++calls[at.depth()];
        }
        EXPECT_EQ(calls, expected) << n;
    }
}

TEST(Search, ShowsTheMasksOfTheClassicSixBySixPicture) {
    Search search(Board(6));
    ASSERT_TRUE(search.jumpTo({{0, 2, 4}, Instruction::KeepBoard}));
    const Frame frame = search.frame(3);
    EXPECT_EQ(frame.masks, (Masks{0b101010, 0b100100100, 0b000111}));
    EXPECT_EQ(frame.masks.ld & search.all(), 0b100100U);
    EXPECT_EQ(frame.pos, 0b010000U);
    EXPECT_FALSE(frame.p);
}

TEST(Search, FindsWhatTheSquareBySquareSolverFinds) {
    forRandomBoards(100, [](const Board& board, Random&) {
        for (const BitOrder bit0 : {BitOrder::Left, BitOrder::Right}) {
            std::vector<Path> found;
            for (const Search& at : Steps(Search(board, {bit0}), StepSize::Solution)) {
                if (at.instruction() == Instruction::CountSolution) found.push_back(at.queens());
            }
            if (bit0 == BitOrder::Right) std::ranges::reverse(found);
            EXPECT_EQ(found, test::solveBySquares(board));
        }
    });
}

TEST(Search, ForwardThenBackRestoresTheState) {
    forRandomBoards(40, [](const Board& board, Random& random) {
        const auto size = static_cast<StepSize>(test::pick(random, 0, 3));
        Search search(board, someRules(board, random));
        std::vector<Search> past{search};
        while (past.size() < 3000 && search.forward(size)) past.push_back(search);
        for (past.pop_back(); !past.empty(); past.pop_back()) {
            ASSERT_TRUE(past.back().isBefore(search));
            ASSERT_FALSE(search.isBefore(past.back()));
            ASSERT_TRUE(search.back(size));
            ASSERT_TRUE(search == past.back());
        }
        EXPECT_FALSE(search.back(size));
    });
}

TEST(Search, JumpingAndSkippingEqualStepping) {
    forRandomBoards(30, [](const Board& board, Random& random) {
        Search jumper(board, someRules(board, random));
        for (const Search& at : Steps(jumper) | std::views::take(2000)) {
            ASSERT_TRUE(jumper.jumpTo(at.position()));
            ASSERT_TRUE(jumper == at);

            Search stepper = at;
            while (stepper.forward() && stepper.instruction() != Instruction::Enter) {
            }
            jumper.nextCall();
            ASSERT_TRUE(jumper == stepper);
        }
    });
}

TEST(Search, RefusesPositionsThatItNeverReaches) {
    Search search(Board(4));
    const Search start = search;
    EXPECT_FALSE(search.jumpTo({{0, 1}, Instruction::Enter}));
    EXPECT_FALSE(search.jumpTo({{4}, Instruction::Enter}));
    EXPECT_FALSE(search.jumpTo({{}, Instruction::LowestBit}));
    EXPECT_FALSE(search.jumpTo({{1}, Instruction::CountSolution}));
    EXPECT_FALSE(search.jumpTo({{1, 3, 0, 2}, Instruction::KeepBoard}));
    EXPECT_FALSE(search.jumpTo({{1, 3, 0, 2, 1}, Instruction::Enter}));
    EXPECT_FALSE(search.jumpTo({{1}, Instruction::Finish}));
    EXPECT_TRUE(search == start);
}

TEST(Search, QueenStepsPlaceOrTakeBackOneQueen) {
    int depth = 0;
    int steps = 0;
    for (const Search& at : Steps(Search(Board(6)), StepSize::Queen)) {
        if (at.instruction() == Instruction::Finish) break;
        EXPECT_EQ(std::abs(at.depth() - depth), 1);
        depth = at.depth();
        ++steps;
    }
    EXPECT_EQ(steps, 2 * 152);
}

TEST(Search, TheCallbackCanStopIt) {
    int seen = 0;
    const Search search(Board(8));
    EXPECT_FALSE(
        forEachStep(search, StepSize::Solution, [&](const Search&) { return ++seen < 3; }));
    EXPECT_EQ(seen, 3);
    EXPECT_TRUE(forEachStep(search, StepSize::Solution, [](const Search&) { return true; }));
}

}  // namespace
}  // namespace bitqueens
