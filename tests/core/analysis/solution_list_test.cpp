#include <gtest/gtest.h>

#include <algorithm>
#include <future>
#include <limits>
#include <set>
#include <stdexcept>
#include <thread>

#include "analysis/solution_list.h"
#include "core/symmetric_boards.h"
#include "support/oracle.h"
#include "support/public_data.h"

namespace bitqueens {
namespace {

using Page = std::vector<ListedSolution>;

std::set<Path> familyOf(const Path& queens, const std::vector<Symmetry>& symmetries) {
    const int n = static_cast<int>(queens.size());
    std::set<Path> family;
    for (const Symmetry symmetry : symmetries) {
        Path image(n);
        for (int row = 0; row < n; ++row) {
            const Square square = imageOf({row, queens[row]}, symmetry, n);
            image[square.row] = square.column;
        }
        family.insert(image);
    }
    return family;
}

Page foundBySteps(const Board& board, BitOrder bit0, bool grouped) {
    const std::vector<Symmetry> symmetries = symmetriesOf(board);
    Page found;
    std::set<Path> seen;
    Count number = 0;
    for (Search search(board, {bit0}); search.nextCall();) {
        if (search.depth() < board.size()) continue;
        ++number;
        const std::set<Path> family = familyOf(search.queens(), symmetries);
        if (!seen.insert(*family.begin()).second && grouped) continue;
        found.push_back({search.queens(), number, static_cast<int>(family.size())});
    }
    return found;
}

Page slice(const Page& all, int first, int most) {
    const int size = static_cast<int>(all.size());
    return {all.begin() + std::min(first, size), all.begin() + std::min(first + most, size)};
}

void expectListsOfSteppedSearch(const Board& board) {
    SCOPED_TRACE(testing::PrintToString(board));
    for (const BitOrder bit0 : {BitOrder::Right, BitOrder::Left}) {
        for (const bool grouped : {false, true}) {
            const Page all = foundBySteps(board, bit0, grouped);
            SolutionList list(board, bit0, grouped);
            EXPECT_EQ(list.page(3, 5), slice(all, 3, 5));
            EXPECT_EQ(list.page(0, static_cast<int>(all.size()) + 1), all);
        }
    }
}

TEST(CountUnique, GivesThePublishedValues) {
    const auto classes = test::published("unique");
    for (int n = 1; n <= 14; ++n) EXPECT_EQ(countUnique(Board(n)), classes.at(n).front()) << n;
}

TEST(CountUnique, AgreesWithTheOracleUnderEveryGroupOfSymmetries) {
    for (const Board& board : test::boardsOfEveryGroup(10)) {
        const std::vector<Symmetry> symmetries = symmetriesOf(board);
        std::set<std::set<Path>> classes;
        for (const Path& queens : test::solveBySquares(board)) {
            classes.insert(familyOf(queens, symmetries));
        }
        EXPECT_EQ(countUnique(board), classes.size()) << testing::PrintToString(board);
    }
}

TEST(CountUnique, StopsAndRefusesParts) {
    const std::atomic<bool> stop = true;
    EXPECT_EQ(countUnique(Board(30), {.stop = &stop}), std::nullopt);
    EXPECT_THROW(countUnique(Board(8), {.part = {0, 2}}), std::invalid_argument);
}

TEST(SolutionList, IsNumberedAsTheSteppedSearchFindsThem) {
    test::forRandomBoards(
        100, [](const Board& board, test::Random&) { expectListsOfSteppedSearch(board); });
}

TEST(SolutionList, GroupsUnderEveryGroupOfSymmetries) {
    for (const Board& board : test::boardsOfEveryGroup(8)) expectListsOfSteppedSearch(board);
}

TEST(SolutionList, GivesAnyPageOfALongListInAnyOrder) {
    test::Random random(7);
    Board blocked(12);
    blocked.set({3, 2}, Cell::Blocked);
    for (const auto& [board, grouped] :
         {std::pair{Board(12), false}, {Board(12), true}, {blocked, false}}) {
        const Page all = foundBySteps(board, BitOrder::Right, grouped);
        const int size = static_cast<int>(all.size());
        SolutionList list(board, BitOrder::Right, grouped);
        EXPECT_EQ(list.page(size - 7, 20), slice(all, size - 7, 20));
        for (int round = 0; round < 20; ++round) {
            const int first = test::pick(random, 0, size + 50);
            const int most = test::pick(random, 0, 900);
            EXPECT_EQ(list.page(first, most), slice(all, first, most)) << first;
        }
        EXPECT_EQ(list.page(std::numeric_limits<Count>::max(), 9), Page{});
    }
}

TEST(SolutionList, TheLastSolutionsMirrorTheFirst) {
    const Board board(14);
    const Count count = countSolutions(board).value_or(0);
    const Page first = SolutionList(board, BitOrder::Left, false).page(0, 9).value_or(Page{});
    const Page last =
        SolutionList(board, BitOrder::Right, false).page(count - 9, 20).value_or(Page{});
    ASSERT_EQ(last.size(), 9U);
    for (int i = 0; i < 9; ++i) {
        EXPECT_EQ(last[8 - i].queens, first.at(i).queens);
        EXPECT_EQ(last[8 - i].number, count - i);
    }
}

TEST(SolutionList, TheLastClassIsWhereTheCountSays) {
    const Count classes = countUnique(Board(13)).value_or(0);
    SolutionList list(Board(13), BitOrder::Left, true);
    EXPECT_EQ(list.page(classes - 3, 10).value_or(Page{}).size(), 3U);
    EXPECT_EQ(list.page(classes, 10), Page{});
}

TEST(SolutionList, APageAfterStoppedCallsIsRight) {
    for (const auto& [grouped, first] : {std::pair{false, 60'000}, {true, 8000}}) {
        SolutionList list(Board(13), BitOrder::Right, grouped);
        const auto expected = SolutionList(Board(13), BitOrder::Right, grouped).page(first, 30);
        std::atomic<bool> stop = true;
        EXPECT_EQ(list.page(first, 30, &stop), std::nullopt);
        // Wherever the stop falls, a call gives the right page or none.
        for (int microseconds = 50; microseconds < 5000; microseconds *= 2) {
            stop = false;
            auto stopper = std::async(std::launch::async, [&stop, microseconds] {
                std::this_thread::sleep_for(std::chrono::microseconds(microseconds));
                stop = true;
            });
            const auto page = list.page(first, 30, &stop);
            EXPECT_TRUE(!page || page == expected);
        }
        EXPECT_EQ(list.page(first, 30), expected);
    }
}

}  // namespace
}  // namespace bitqueens
