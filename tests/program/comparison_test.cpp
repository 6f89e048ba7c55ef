#include <gtest/gtest.h>

#include "program/comparison.h"
#include "program/typed_execution.h"
#include "support/typed_programs.h"

namespace bitqueens {
namespace {

Comparison comparisonOf(const SearchProgram& program, BitOrder bit0 = BitOrder::Right) {
    return compare(program, judge(program, Board(8), bit0).diagnosis.value());
}

std::vector<Variable> wrongIn(const Comparison& comparison) {
    std::vector<Variable> wrong;
    for (const Comparison::Line& line : comparison.lines) {
        if (line.right) wrong.push_back(line.variable);
    }
    return wrong;
}

TEST(Comparison, SetsTheMasksOfTheFirstWrongCallBesideTheRightOnes) {
    const Comparison comparison =
        comparisonOf(test::rightProgramWith({{CodeBox::Ld, "ld | p << 1"}}));
    EXPECT_EQ(comparison.place, (Position{{3, 0}, Instruction::KeepBoard}));
    EXPECT_EQ(wrongIn(comparison), (std::vector{Variable::Ld, Variable::Pos}));
    EXPECT_EQ(comparison.lines.at(1).own, 0b0010U);
    EXPECT_EQ(comparison.lines.at(1).right, 0b0100U);
    EXPECT_EQ(comparison.lines.at(3).own, 0U);
    EXPECT_EQ(comparison.lines.at(3).right, 0b0010U);
    EXPECT_EQ(comparison.lostAttacks, (std::vector<Clash>{{{0, 3}, {2, 1}}}));
    EXPECT_EQ(comparison.rowsOfBits(), 6);
}

TEST(Comparison, KeepsToTheStudentsOwnWayOfShifting) {
    const Comparison comparison = comparisonOf(
        test::rightProgramWith({{CodeBox::Ld, "(ld | p) >> 1"}, {CodeBox::Rd, "rd | p << 1"}}));
    EXPECT_EQ(wrongIn(comparison), (std::vector{Variable::Rd, Variable::Pos}));
}

TEST(Comparison, ShowsAllAndPWhereTheyAreWrong) {
    EXPECT_EQ(wrongIn(comparisonOf(programOf(Preset::AllWithoutBrackets))).front(), Variable::All);
    EXPECT_EQ(wrongIn(comparisonOf(programOf(Preset::LogicalAnd))), std::vector{Variable::P});
    EXPECT_EQ(wrongIn(comparisonOf(test::rightProgramWith({{CodeBox::CrossOff, "pos = 0"}}))),
              std::vector{Variable::P});
}

TEST(Comparison, IsAtAStepOfTheFailingCallOfAnyProgram) {
    test::Random random(12);
    int compared = 0;
    for (int i = 0; i < 60; ++i) {
        const SearchProgram program = test::randomProgram(random);
        const BitOrder bit0 = i % 2 == 0 ? BitOrder::Right : BitOrder::Left;
        const std::optional<Diagnosis> diagnosis = judge(program, Board(8), bit0).diagnosis;
        if (!diagnosis) continue;
        const Failure& failure = diagnosis->failure;
        TypedExecution search(runProgram(program, failure.board, bit0, nullptr, kFirstCalls));
        ASSERT_TRUE(search.jumpTo(compare(program, *diagnosis).place)) << test::describe(program);
        EXPECT_EQ(search.queens(), failure.queens) << test::describe(program);
        ++compared;
    }
    EXPECT_GT(compared, 30);
}

TEST(Judge, BlamesOnlyABoxThatIsSuspected) {
    // Either shift could be turned round to mend this.
    const SearchProgram program = programOf(Preset::SameShift);
    for (const CodeBox box : {CodeBox::Ld, CodeBox::Rd}) {
        const auto diagnosis = judge(program, Board(8), BitOrder::Right, {box}).diagnosis.value();
        EXPECT_EQ(diagnosis.box, box);
        EXPECT_EQ(diagnosis.fix.value().cause, Cause::ReversedShift);
    }
}

}  // namespace
}  // namespace bitqueens
