#include <gtest/gtest.h>

#include "program/interpreter.h"
#include "program/notation.h"
#include "program/operator_rows.h"
#include "program/typed_execution.h"
#include "support/typed_programs.h"

namespace bitqueens {
namespace {

using enum OperatorRow::Kind;

OperatorRows sumAt(Instruction instruction) {
    Board board(6);
    board.set({5, 5}, Cell::Blocked);
    TaughtExecution search(board);
    EXPECT_TRUE(
        search.jumpTo({instruction < Instruction::LoopTest ? Path{0} : Path{0, 2}, instruction}));
    return search.snapshot({}).operators.lines;
}

TEST(OperatorRows, NegationUnfoldsAsInvertThenCarry) {
    EXPECT_EQ(sumAt(Instruction::Negate), (OperatorRows{{"pos", 0b1000},
                                                        {"~pos", ~Mask{0b1000}, Inverted},
                                                        {"+ 1", 0b1111, Carry},
                                                        {"= -pos", negated(0b1000), Result}}));
}

TEST(OperatorRows, NamesOperandsAsTheListingDoes) {
    const auto labels = [](Instruction instruction) {
        std::string all;
        for (const OperatorRow& line : sumAt(instruction)) all += line.label + ";";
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

TEST(OperatorRows, ATypedBoxUnfoldsIntoTheOperatorsThatRun) {
    const auto unfolded = [](CodeBox box, const std::string& text) {
        TypedExecution search(runProgram(test::rightProgramWith({{box, text}}), Board(4)));
        EXPECT_TRUE(search.jumpTo({{3}, instructionOf(box)}));
        return search.snapshot({}).operators.lines;
    };
    EXPECT_EQ(unfolded(CodeBox::Ld, "ld | p << 1"),
              (OperatorRows{{"p << 1", 2}, {"ld | p << 1", 2, Result}}));
    EXPECT_EQ(unfolded(CodeBox::CrossOff, "pos &= pos - 1"),
              (OperatorRows{{"pos - 1", 14}, {"pos &= pos - 1", 14, Result}}));
    EXPECT_EQ(unfolded(CodeBox::Rd, "k && 1 / k"), (OperatorRows{{"k && 1 / k", 0, Result}}));
    EXPECT_EQ(unfolded(CodeBox::Row, "p"), (OperatorRows{{"p", 1, Result}}));
}

}  // namespace
}  // namespace bitqueens
