#include "written_sum.h"

#include <gtest/gtest.h>
#include "typed_run.h"

#include "listing_template.h"
#include "typed_execution.h"
#include "typed_programs.h"

namespace bitqueens {
namespace {

using enum SumLine::Kind;

WrittenSum sumAt(Instruction instruction) {
    Board board(6);
    board.set({5, 5}, Cell::Blocked);
    TaughtExecution search(board);
    EXPECT_TRUE(
        search.jumpTo({instruction < Instruction::LoopTest ? Path{0} : Path{0, 2}, instruction}));
    return search.snapshot({}).operators.lines;
}

TEST(WrittenSum, NegationUnfoldsAsInvertThenCarry) {
    EXPECT_EQ(sumAt(Instruction::Negate), (WrittenSum{{"pos", 0b1000},
                                                      {"~pos", ~Mask{0b1000}, Inverted},
                                                      {"+ 1", 0b1111, Carry},
                                                      {"= -pos", negated(0b1000), Result}}));
}

TEST(WrittenSum, NamesOperandsAsTheListingDoes) {
    const auto labels = [](Instruction instruction) {
        std::string all;
        for (const SumLine& line : sumAt(instruction)) all += line.label + ";";
        return all;
    };
    EXPECT_EQ(labels(Instruction::OrRd), "row|ld;| rd;=;");
    EXPECT_EQ(labels(Instruction::OrBlocked), "row|ld|rd;| blocked[k];=;");
    EXPECT_EQ(labels(Instruction::KeepBoard), "all;& ~(…);=;");
    EXPECT_EQ(labels(Instruction::LowestBit), "pos;& -pos;=;");
    EXPECT_EQ(labels(Instruction::RemoveBit), "pos;- p;=;");
    EXPECT_EQ(labels(Instruction::ShiftLd), "ld|p;<< 1;");
    EXPECT_EQ(labels(Instruction::Resume), "");
}

TEST(WrittenSum, ATypedHoleUnfoldsIntoTheOperatorsThatRun) {
    const auto unfolded = [](Hole hole, const std::string& text) {
        TypedExecution search(runProgram(test::rightProgramWith({{hole, text}}), Board(4)));
        EXPECT_TRUE(search.jumpTo({{3}, instructionOf(hole)}));
        return search.snapshot({}).operators.lines;
    };
    EXPECT_EQ(unfolded(Hole::Ld, "ld | p << 1"),
              (WrittenSum{{"p << 1", 2}, {"ld | p<<1", 2, Result}}));
    EXPECT_EQ(unfolded(Hole::CrossOff, "pos &= pos - 1"),
              (WrittenSum{{"pos - 1", 14}, {"pos & pos-1", 14, Result}}));
    EXPECT_EQ(unfolded(Hole::Rd, "k && 1 / k"), (WrittenSum{{"k && 1/k", 0, Result}}));
    EXPECT_EQ(unfolded(Hole::Row, "p"), (WrittenSum{{"p", 1, Result}}));
}

TEST(Sandbox, EachResultIsTheValueOfItsExpression) {
    for (int trick = 0; trick <= static_cast<int>(Trick::AllOnes); ++trick) {
        for (Mask x = 0; x < 16; ++x) {
            const Sandbox sandbox{static_cast<Trick>(trick), 4, x, 0b0110, 3};
            const Mask value = test::valueOfText(
                filledIn(expressionOf(sandbox.trick),
                         {{"x", std::to_string(x)}, {"y", "0b0110"}, {"n", "3"}}));
            EXPECT_EQ(writtenSum(sandbox).back().bits, value & 0b1111)
                << expressionOf(sandbox.trick);
        }
    }
}

}  // namespace
}  // namespace bitqueens
