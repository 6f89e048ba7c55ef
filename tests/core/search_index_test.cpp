#include <bitqueens/search_index.h>
#include <gtest/gtest.h>

#include <limits>

#include "random_boards.h"

namespace bitqueens {
namespace {

constexpr Count kEverything = std::numeric_limits<Count>::max();

TEST(SearchIndex, SeekingEqualsStepping) {
    test::forRandomBoards(40, [](const Board& board, test::Random& random) {
        const Search start(board, {static_cast<BitOrder>(test::pick(random, 0, 1))});
        SearchIndex index(start, test::pick(random, 20, 200));
        index.extend(kEverything);
        Tally tally;
        for (const Search& at : Steps(start)) {
            tally.add(at);
            if (tally.calls > 20 && test::pick(random, 0, static_cast<int>(tally.calls)) > 20)
                continue;
            ASSERT_EQ(index.tallyAt(at), tally);
            if (at.instruction() != Instruction::Enter) continue;
            ASSERT_TRUE(index.atCall(tally.calls) == at);
            ASSERT_EQ(index.solutionsBefore(tally.calls), tally.solutions);
        }
        EXPECT_TRUE(index.complete());
        EXPECT_EQ(index.known(), tally);
    });
}

TEST(SearchIndex, KnowsOnlyWhatItHasWalked) {
    SearchIndex index{Search(Board(64))};
    index.extend(1000);
    EXPECT_FALSE(index.complete());
    EXPECT_EQ(index.known().calls, 1000U);
    EXPECT_FALSE(index.atCall(0));
    EXPECT_FALSE(index.atCall(1001));

    Search beyond = index.atCall(1000).value();
    EXPECT_TRUE(index.tallyAt(beyond));
    beyond.nextCall();
    EXPECT_FALSE(index.tallyAt(beyond));
    index.extend(2000);
    EXPECT_EQ(index.tallyAt(beyond), (Tally{1001, 0}));
}

TEST(SearchIndex, StopsWhenAsked) {
    const std::atomic<bool> stop = true;
    SearchIndex index{Search(Board(64))};
    index.extend(kEverything, &stop);
    EXPECT_FALSE(index.complete());
}

}  // namespace
}  // namespace bitqueens
