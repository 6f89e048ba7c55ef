#include <gtest/gtest.h>

#include <map>

#include "program/search_execution.h"
#include "program/search_tree.h"
#include "support/random_boards.h"

namespace bitqueens::test {
namespace {

std::shared_ptr<ExecutionIndex> indexOf(const Execution& search, Count calls) {
    auto index = std::make_shared<ExecutionIndex>(search, 64);
    index->extend(calls);
    return index;
}

/// Each of the first so many calls, credited to every call above it.
std::map<Path, Tally> totalsByWalking(Search search, Count calls) {
    std::map<Path, Tally> totals;
    for (Count call = 1; call <= calls && search.nextCall(); ++call) {
        // The last call of an index is entered, but its solution is not yet counted.
        const bool solved = search.depth() == search.size() && call < calls;
        for (Path path = search.queens();; path.pop_back()) {
            ++totals[path].ticks;
            totals[path].solutions += solved ? 1 : 0;
            if (path.empty()) break;
        }
    }
    return totals;
}

void collect(SearchTree& tree, const Branch& branch, std::map<Path, Tally>& totals) {
    totals[branch.path] = {branch.calls, branch.solutions};
    EXPECT_EQ(branch.first, totals.size());
    for (const Branch& child : std::vector(tree.children(branch))) collect(tree, child, totals);
}

TEST(SearchTree, TotalsMatchAWalkUnderAnyRulesAndAnyReachOfTheIndex) {
    forRandomBoards(60, [](const Board& board, Random& random) {
        const Rules rules{static_cast<BitOrder>(pick(random, 0, 1)),
                          static_cast<Fault>(pick(random, 0, 4))};
        const Count calls = pick(random, 1, 600);
        SearchTree tree(indexOf(TaughtExecution(board, rules), calls));
        std::map<Path, Tally> totals;
        collect(tree, tree.root(), totals);
        EXPECT_EQ(totals, totalsByWalking(Search(board, rules), calls));
    });
}

TEST(SearchTree, OnlyTheLastKnownBranchIsUnfinished) {
    SearchTree tree(indexOf(TaughtExecution(Board(8)), 300));
    const std::vector<Branch> branches = tree.children(tree.root());
    ASSERT_EQ(branches.size(), 2);
    EXPECT_TRUE(branches[0].whole);
    EXPECT_FALSE(branches[1].whole);
}

TEST(SearchTree, StatesFollowTheSearch) {
    using enum BranchState;
    TaughtExecution search(Board(4), {BitOrder::Left});
    const auto index = indexOf(search, 100);
    SearchTree tree(index);
    const auto statesAt = [&](const Position& place) {
        EXPECT_TRUE(search.jumpTo(place));
        std::vector<BranchState> states;
        for (const Branch& branch : tree.children(tree.root())) {
            states.push_back(TreeCursor::at(search, *index).stateOf(branch));
        }
        return states;
    };
    EXPECT_EQ(statesAt({}), std::vector(4, ToCome));
    EXPECT_EQ(statesAt(outcomeOfCall(TaughtExecution(Board(4)), {2, 0}).value()),
              std::vector({HadNone, HadSolution, Here, ToCome}));
    EXPECT_EQ(statesAt({{0}, Instruction::Resume}), std::vector({HadNone, ToCome, ToCome, ToCome}));
    EXPECT_EQ(statesAt({{}, Instruction::Finish}),
              std::vector({HadNone, HadSolution, HadSolution, HadNone}));
}

TEST(SearchTree, RelativesFollowTheBitOrder) {
    TaughtExecution search(Board(6), {BitOrder::Right});
    EXPECT_EQ(relativeOf(search, Relative::Parent), std::nullopt);
    search.jumpTo(outcomeOfCall(search, {2, 4}).value());
    EXPECT_EQ(relativeOf(search, Relative::Parent), Path({2}));
    EXPECT_EQ(relativeOf(search, Relative::FirstChild), Path({2, 4, 1}));
    EXPECT_EQ(relativeOf(search, Relative::EarlierSibling), Path({2, 5}));
    EXPECT_EQ(relativeOf(search, Relative::LaterSibling), Path({2, 0}));
    search.jumpTo(outcomeOfCall(search, {2, 0}).value());
    EXPECT_EQ(relativeOf(search, Relative::LaterSibling), std::nullopt);
}

}  // namespace
}  // namespace bitqueens::test
