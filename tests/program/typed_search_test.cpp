#include <gtest/gtest.h>

#include "program/execution.h"
#include "program/interpreter.h"
#include "program/listing.h"
#include "program/search_tree.h"
#include "program/typed_execution.h"
#include "support/typed_programs.h"

namespace bitqueens {
namespace {

using test::rightProgramWith;

bool sameStep(const TypedExecution& a, const TypedExecution& b) {
    const auto same = [](const Frame& x, const Frame& y) {
        return x.masks == y.masks && x.pos == y.pos && x.p == y.p;
    };
    return a.position() == b.position() && same(a.frame(a.depth()), b.frame(b.depth())) &&
           !a.isBefore(b) && !b.isBefore(a);
}

/// Small boards and a small budget, so that every kind of ending comes up.
void forRandomRuns(const std::function<void(const TypedExecution&, const TypedRun&)>& property) {
    test::Random random(12);
    for (int round = 0; round < 300 && !testing::Test::HasFailure(); ++round) {
        const SearchProgram program = test::randomProgram(random);
        SCOPED_TRACE(test::describe(program));
        const auto run =
            runProgram(program, test::smallBoard(random).resized(test::pick(random, 1, 5)),
                       static_cast<BitOrder>(round % 2), nullptr, 30);
        property(TypedExecution(run), *run);
    }
}

TEST(TypedSearch, EachFaultsPresetMakesTheMasksOfTheCompiledSearch) {
    Board board(6);
    board.set({1, 4}, Cell::Blocked);
    for (const Fault fault : kListedFaults) {
        Search compiled(board, {BitOrder::Left, fault});
        TypedExecution typed(runProgram(programOf(presetOf(fault)), board, BitOrder::Left));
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
    forRandomRuns([](TypedExecution search, const TypedRun& run) {
        std::vector<TypedExecution> past{search};
        Tally tally;
        while (search.forward()) {
            past.push_back(search);
            tally.add(search.info(StepSize::Operator));
        }
        ASSERT_EQ(tally, (Tally{run.calls, run.solutions}));
        ASSERT_EQ(search.position(), run.end);

        TypedExecution jumper = past.front();
        ASSERT_TRUE(jumper.jumpTo({{}, Instruction::Finish}) && sameStep(jumper, search));
        for (past.pop_back(); !past.empty(); past.pop_back()) {
            ASSERT_TRUE(past.back().isBefore(search));
            ASSERT_TRUE(search.back() && sameStep(search, past.back()));
            ASSERT_TRUE(jumper.jumpTo(search.position()) && sameStep(jumper, search));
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
    forRandomRuns([](TypedExecution search, const TypedRun& run) {
        const auto index = std::make_shared<ExecutionIndex>(search, 4);
        index->extend(kCallBudget);
        ASSERT_TRUE(index->complete());
        ASSERT_EQ(index->known(), (Tally{run.calls, run.solutions}));
        for (Tally tally; search.forward();) {
            tally.add(search.info(StepSize::Operator));
            ASSERT_EQ(index->tallyAt(search), tally);
        }
        SearchTree tree(index);
        EXPECT_EQ(callsUnder(tree, tree.root()), run.calls);
    });
}

TEST(TypedSearch, FollowsALoopThatPicksInAnotherOrder) {
    // Bit 2 first, where it is free.
    const auto run = runProgram(
        rightProgramWith({{CodeBox::P, "(pos & 4) + !(pos & 4) * (pos & -pos)"}}), Board(4));
    TypedExecution search(run);
    search.forward();
    EXPECT_EQ(search.branches(), (Path{1, 3, 2, 0}));
    EXPECT_EQ(run->solutions, 2U);

    ExecutionIndex index(search, 2);
    index.extend(kCallBudget);
    for (Count call = 1; call <= run->calls; ++call)
        EXPECT_EQ(index.tallyAt(*index.atTick(call))->ticks, call);
}

TEST(TypedSearch, StopsWithItsReasonAtTheLastStepThatTheBoardCanShow) {
    using enum Halt::Reason;
    using enum Instruction;
    const std::vector<std::tuple<test::BoxChanges, Halt::Reason, Position>> cases = {
        {{{CodeBox::P, "pos"}}, NotOneSquare, {{}, KeepBoard}},
        {{{CodeBox::P, "1 << n"}}, NotOneSquare, {{}, KeepBoard}},
        {{{CodeBox::CrossOff, "pos = pos"}}, PickedTwice, {{1}, Resume}},
        {{{CodeBox::Stop, "0"}, {CodeBox::Pos, "1"}}, BelowLastRow, {{1, 1}, KeepBoard}},
        {{{CodeBox::All, "1 << 64"}}, Undefined, {{}, Enter}},
        {{{CodeBox::Pos, "3 / (1 - k)"}}, Undefined, {{1}, TestFull}}};
    for (const auto& [changes, reason, end] : cases) {
        TypedExecution search(runProgram(rightProgramWith(changes), Board(2)));
        EXPECT_FALSE(search.halt());
        while (search.forward()) {
        }
        EXPECT_EQ(search.position(), end) << changes[0].second;
        EXPECT_EQ(search.halt().value().reason, reason) << changes[0].second;
    }
}

TEST(TypedSearch, StopsAtItsBudgetOrWhenAsked) {
    const SearchProgram everySquare =
        rightProgramWith({{CodeBox::Stop, "k == n"}, {CodeBox::Pos, "all"}});
    const auto run = runProgram(everySquare, Board(20), BitOrder::Right, nullptr, 1000);
    EXPECT_EQ(run->calls, 1000U);
    EXPECT_EQ(run->halt.value().reason, Halt::Reason::OverBudget);
    EXPECT_FALSE(TypedExecution(run).jumpTo({{0}, Instruction::Enter}));

    const std::atomic<bool> stop = true;
    EXPECT_EQ(runProgram(everySquare, Board(20), BitOrder::Right, &stop), nullptr);
}

}  // namespace
}  // namespace bitqueens
