#include <gtest/gtest.h>

#include <limits>

#include "program/execution.h"
#include "program/search_execution.h"
#include "support/random_boards.h"

namespace bitqueens {
namespace {

constexpr Count kEverything = std::numeric_limits<Count>::max();

TEST(ExecutionIndex, SeekingEqualsStepping) {
    test::forRandomBoards(40, [](const Board& board, test::Random& random) {
        TaughtExecution at(board, {static_cast<BitOrder>(test::pick(random, 0, 1))});
        ExecutionIndex index(at, test::pick(random, 20, 200));
        index.extend(kEverything);
        Tally tally;
        while (at.forward()) {
            tally.add(at.info(StepSize::Operator));
            if (tally.ticks > 20 && test::pick(random, 0, static_cast<int>(tally.ticks)) > 20)
                continue;
            ASSERT_EQ(index.tallyAt(at), tally);
            if (at.instruction() != Instruction::Enter) continue;
            ASSERT_EQ(index.atTick(tally.ticks)->position(), at.position());
            ASSERT_EQ(index.solutionsBefore(tally.ticks), tally.solutions);
        }
        EXPECT_TRUE(index.complete());
        EXPECT_EQ(index.known(), tally);
    });
}

TEST(ExecutionIndex, KnowsOnlyWhatItHasWalked) {
    ExecutionIndex index{TaughtExecution(Board(64))};
    index.extend(1000);
    EXPECT_FALSE(index.complete());
    EXPECT_EQ(index.known().ticks, 1000U);
    EXPECT_FALSE(index.atTick(0));
    EXPECT_FALSE(index.atTick(1001));

    const auto beyond = index.atTick(1000);
    EXPECT_TRUE(index.tallyAt(*beyond));
    Tally ignored;
    beyond->skip(1, ignored);
    EXPECT_FALSE(index.tallyAt(*beyond));
    index.extend(2000);
    EXPECT_EQ(index.tallyAt(*beyond), (Tally{1001, 0}));
}

TEST(ExecutionIndex, StopsWhenAsked) {
    const std::atomic<bool> stop = true;
    ExecutionIndex index{TaughtExecution(Board(64))};
    index.extend(kEverything, &stop);
    EXPECT_FALSE(index.complete());
}

}  // namespace
}  // namespace bitqueens
