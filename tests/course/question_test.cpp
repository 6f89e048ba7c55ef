#include <gtest/gtest.h>

#include "course/question.h"
#include "support/random_boards.h"

namespace bitqueens {
namespace {

/// 6×6 with queens in columns 1 and 3, on the way to placing one in column 5.
Question about(Asked asked, Instruction from, const Board& board = Board(6)) {
    Search search(board);
    EXPECT_TRUE(search.jumpTo({from < Instruction::LoopTest ? Path{0, 2} : Path{0, 2, 4}, from}));
    return nextQuestion(search, asked).value();
}

const Question& nextRd() {
    static const Question question = about(Asked::Rd, Instruction::LoopTest);
    return question;
}

TEST(Question, TheRightAnswerIsTheSearchs) {
    EXPECT_EQ(nextRd().judge(0b000111), Mistake::None);
    EXPECT_EQ(about(Asked::Ld, Instruction::LoopTest).judge(0b100100), Mistake::None);
    EXPECT_EQ(about(Asked::Pos, Instruction::Enter).judge(0b000011), Mistake::None);
}

TEST(Question, TellsAShiftTheWrongWay) {
    EXPECT_EQ(nextRd().judge(0b011100), Mistake::WrongWay);
    EXPECT_EQ(about(Asked::Ld, Instruction::LoopTest).judge(0b001001), Mistake::WrongWay);
}

TEST(Question, TellsAMissingShift) {
    EXPECT_EQ(nextRd().judge(0b001110), Mistake::NotShifted);
}

TEST(Question, TellsAMissingQueen) {
    EXPECT_EQ(nextRd().judge(0b000110), Mistake::LeftOutQueen);
}

TEST(Question, TellsTakenSquaresFromFreeOnes) {
    EXPECT_EQ(about(Asked::Pos, Instruction::Enter).judge(0b111100), Mistake::TakenNotFree);
}

TEST(Question, TellsAForgottenBlock) {
    Board board(6);
    board.set({2, 5}, Cell::Blocked);
    EXPECT_EQ(about(Asked::Pos, Instruction::Enter, board).judge(0b000011), Mistake::ForgotBlocked);
}

TEST(Question, TellsTheHighestBitFromTheLowest) {
    const Question question = about(Asked::P, Instruction::Enter);
    EXPECT_EQ(question.judge(0b000001), Mistake::None);
    EXPECT_EQ(question.judge(0b000010), Mistake::HighestBit);
    EXPECT_EQ(question.judge(0b110000), Mistake::Other);
}

TEST(Question, NamesOneOperatorTakenForAnother) {
    const auto slipIn = [](const char* code, Mask given) {
        return questionOn({.code = code, .inputs = {{"x", 0b1100}, {"y", 0b1010}}, .switches = 4})
            ->judge(given);
    };
    EXPECT_EQ(slipIn("x & y", 0b1110), Mistake::OrForAnd);
    EXPECT_EQ(slipIn("x | y", 0b1000), Mistake::AndForOr);
    EXPECT_EQ(slipIn("x ^ y", 0b1110), Mistake::OrForXor);
    EXPECT_EQ(slipIn("x & -x", 0b1000), Mistake::HighestBit);
}

TEST(Question, OnATrickIsWorkedOut) {
    const Question question =
        questionOn({.code = "x << 1", .inputs = {{"x", 0b1010}}, .switches = 4}).value();
    EXPECT_EQ(question.judge(0b0100), Mistake::None);
    EXPECT_EQ(question.judge(0b0101), Mistake::WrongWay);
}

TEST(Question, ThereIsNoneOnceTheSearchIsOver) {
    EXPECT_FALSE(nextQuestion(Search(Board(1)), Asked::Ld));
    EXPECT_FALSE(nextQuestion(Search(Board(4), {.fault = Fault::NoRd}), Asked::Rd));
}

}  // namespace
}  // namespace bitqueens
