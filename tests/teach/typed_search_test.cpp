#include <bitqueens/search_index.h>
#include <bitqueens/typed_run.h>
#include <gtest/gtest.h>

#include "listing.h"
#include "search_tree.h"
#include "typed_programs.h"

namespace bitqueens {
namespace {

using test::rightProgramWith;

/// Small boards and a small budget, so that every kind of ending comes up.
void forRandomRuns(const std::function<void(const Search&, const TypedRun&)>& property) {
    test::Random random(12);
    for (int round = 0; round < 300 && !testing::Test::HasFailure(); ++round) {
        const SearchProgram program = test::randomProgram(random);
        SCOPED_TRACE(test::describe(program));
        const auto run =
            runProgram(program, test::smallBoard(random).resized(test::pick(random, 1, 5)),
                       static_cast<BitOrder>(round % 2), nullptr, 30);
        property(Search::of(run), *run);
    }
}

TEST(TypedSearch, EachFaultsPresetMakesTheMasksOfTheCompiledSearch) {
    Board board(6);
    board.set({1, 4}, Cell::Blocked);
    for (const Fault fault : kListedFaults) {
        Search compiled(board, {BitOrder::Left, fault});
        Search typed = Search::of(runProgram(programOf(presetOf(fault)), board, BitOrder::Left));
        while (compiled.forward(StepSize::Line)) {
            ASSERT_TRUE(typed.forward(StepSize::Line));
            ASSERT_EQ(typed.position(), compiled.position());
            const int k = typed.depth();
            ASSERT_EQ(typed.frame(k).masks, compiled.frame(k).masks);
            ASSERT_EQ(typed.frame(k).pos, compiled.frame(k).pos);
            ASSERT_EQ(typed.step().result, compiled.step().result);
        }
        EXPECT_TRUE(typed.atEnd());
    }
}

TEST(TypedSearch, StepsBackAndJumpsAsItSteppedForward) {
    forRandomRuns([](Search search, const TypedRun& run) {
        std::vector<Search> past{search};
        Tally tally;
        while (search.forward()) {
            past.push_back(search);
            tally.add(search);
        }
        ASSERT_EQ(tally, (Tally{run.calls, run.solutions}));
        ASSERT_EQ(search.position(), run.end);

        Search jumper = past.front();
        ASSERT_TRUE(jumper.jumpTo({{}, Instruction::Finish}) && jumper == search);
        for (past.pop_back(); !past.empty(); past.pop_back()) {
            ASSERT_TRUE(past.back().isBefore(search));
            ASSERT_TRUE(search.back() && search == past.back());
            ASSERT_TRUE(jumper.jumpTo(search.position()) && jumper == search);
        }
    });
}

Count callsUnder(SearchTree& tree, const Branch& branch) {
    Count calls = 1;
    for (const Branch& child : std::vector(tree.children(branch))) calls += callsUnder(tree, child);
    EXPECT_EQ(calls, branch.calls);
    return calls;
}

TEST(TypedSearch, TheIndexAndTheTreeEndWhereItDoes) {
    forRandomRuns([](Search search, const TypedRun& run) {
        const auto index = std::make_shared<SearchIndex>(search, 4);
        index->extend(kCallBudget);
        ASSERT_TRUE(index->complete());
        ASSERT_EQ(index->known(), (Tally{run.calls, run.solutions}));
        for (Tally tally; search.forward();) {
            tally.add(search);
            ASSERT_EQ(index->tallyAt(search), tally);
        }
        SearchTree tree(index);
        EXPECT_EQ(callsUnder(tree, tree.root()), run.calls);
    });
}

TEST(TypedSearch, FollowsALoopThatPicksInAnotherOrder) {
    // Bit 2 first, where it is free.
    const auto run = runProgram(
        rightProgramWith({{Hole::P, "(pos & 4) + !(pos & 4) * (pos & -pos)"}}), Board(4));
    Search search = Search::of(run);
    search.forward();
    EXPECT_EQ(search.branches(), (Path{1, 3, 2, 0}));
    EXPECT_EQ(run->solutions, 2U);

    SearchIndex index(search, 2);
    index.extend(kCallBudget);
    for (Count call = 1; call <= run->calls; ++call)
        EXPECT_EQ(index.tallyAt(*index.atCall(call))->calls, call);
}

TEST(TypedSearch, StopsWithItsReasonAtTheLastStepThatTheBoardCanShow) {
    using enum Halt::Reason;
    using enum Instruction;
    const std::vector<std::tuple<test::HoleChanges, Halt::Reason, Position>> cases = {
        {{{Hole::P, "pos"}}, NotOneSquare, {{}, KeepBoard}},
        {{{Hole::P, "1 << n"}}, NotOneSquare, {{}, KeepBoard}},
        {{{Hole::CrossOff, "pos = pos"}}, PickedTwice, {{1}, Resume}},
        {{{Hole::Stop, "0"}, {Hole::Pos, "1"}}, BelowLastRow, {{1, 1}, KeepBoard}},
        {{{Hole::All, "1 << 64"}}, Undefined, {{}, Enter}},
        {{{Hole::Pos, "3 / (1 - k)"}}, Undefined, {{1}, TestFull}}};
    for (const auto& [changes, reason, end] : cases) {
        Search search = Search::of(runProgram(rightProgramWith(changes), Board(2)));
        EXPECT_FALSE(haltAt(search));
        while (search.nextCall()) {
        }
        EXPECT_EQ(search.position(), end) << changes[0].second;
        EXPECT_EQ(haltAt(search).value().reason, reason) << changes[0].second;
    }
}

TEST(TypedSearch, StopsAtItsBudgetOrWhenAsked) {
    const SearchProgram everySquare =
        rightProgramWith({{Hole::Stop, "k == n"}, {Hole::Pos, "all"}});
    const auto run = runProgram(everySquare, Board(20), BitOrder::Right, nullptr, 1000);
    EXPECT_EQ(run->calls, 1000U);
    EXPECT_EQ(run->halt.value().reason, Halt::Reason::OverBudget);
    EXPECT_FALSE(Search::of(run).jumpTo({{0}, Instruction::Enter}));

    const std::atomic<bool> stop = true;
    EXPECT_EQ(runProgram(everySquare, Board(20), BitOrder::Right, &stop), nullptr);
}

}  // namespace
}  // namespace bitqueens
