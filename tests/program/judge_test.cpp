#include <gtest/gtest.h>

#include "program/judge.h"
#include "support/oracle.h"
#include "support/typed_programs.h"

namespace bitqueens {
namespace {

using test::BoxChanges;
using test::rightProgramWith;

Diagnosis diagnosisOf(const SearchProgram& program, const Board& own = Board(8)) {
    return judge(program, own).diagnosis.value();
}

TEST(Judge, PassesAnyRightSpelling) {
    using enum CodeBox;
    const std::vector<BoxChanges> spellings = {
        {},
        {{P, "pos & (~pos + 1)"}},
        {{CrossOff, "pos ^= p"}},
        {{CrossOff, "pos &= pos - 1"}},
        {{CrossOff, "pos = pos & ~p"}},
        {{Ld, "(ld + p) * 2"}, {Rd, "(rd + p) / 2"}},
        {{Ld, "ld + p << 1"}},
        {{Ld, "(ld | p) << 1 & all"}},
        {{Stop, "k == n"}},
        {{Stop, "!(row ^ all)"}},
        {{All, "~(~0 << n)"}},
        {{Ld, "(ld | p) >> 1"}, {Rd, "(rd | p) << 1"}},
        {{Pos, "all ^ (all & (row | ld | rd))"}},
        {{Stop, "k-n>=0"}},
        {{All, "~0u>>(32-n)"}},
        {{Stop, "__builtin_popcount(row) == n"}},
        // Masks that are nothing like ours: shifted late.
        {{Pos, "all & ~(row | ld << 1 | rd >> 1 | blocked[k])"},
         {Ld, "ld << 1 | p"},
         {Rd, "rd >> 1 | p"}}};
    for (const BoxChanges& changes : spellings) {
        for (const BitOrder bit0 : {BitOrder::Right, BitOrder::Left}) {
            const SearchProgram program = rightProgramWith(changes);
            EXPECT_FALSE(judge(program, Board(8), bit0).diagnosis) << test::describe(program);
        }
    }
}

TEST(Judge, GoesToTheFirstCallThatDiffersOnTheSmallestBoard) {
    const Diagnosis diagnosis = diagnosisOf(rightProgramWith({{CodeBox::Ld, "ld | p << 1"}}));
    EXPECT_EQ(diagnosis.failure.board, Board(4));
    EXPECT_EQ(diagnosis.failure.queens, (Path{3, 0}));
    EXPECT_EQ(diagnosis.failure.symptom, Symptom::MissesSquare);
    EXPECT_EQ(diagnosis.failure.column, 2);
    EXPECT_EQ(diagnosis.fix.value().quotes, (std::vector<std::string>{"<<", "|", "ld | p"}));
}

TEST(Judge, BlamesTheBoxAndNamesAKnownCause) {
    using enum CodeBox;
    using enum Symptom;
    const std::vector<std::tuple<BoxChanges, CodeBox, Symptom, std::optional<Cause>>> cases = {
        {{{All, "1 << n - 1"}}, All, MissesSquare, Cause::Precedence},
        {{{All, "1 << n"}}, All, Halts, Cause::NoMinusOne},
        {{{Stop, "row & all == all"}}, Stop, CountsTooEarly, Cause::Precedence},
        {{{Stop, "k == n - 1"}}, Stop, CountsTooEarly, {}},
        {{{Stop, "k > n"}}, Stop, MissesSolution, {}},
        {{{Pos, "all & ~row | ld | rd"}}, Pos, SharesDiagonal, Cause::Precedence},
        {{{Pos, "all & !(row | ld | rd)"}}, Pos, MissesSquare, Cause::NotForInvert},
        {{{Pos, "all && ~(row | ld | rd)"}}, Pos, MissesSquare, Cause::LogicalForBits},
        {{{Pos, "all & ~(row || ld || rd)"}}, Pos, SharesDiagonal, Cause::LogicalForBits},
        {{{Pos, "~(row | ld | rd)"}}, Pos, Halts, Cause::NoTrim},
        {{{Pos, "all & ~(ld | rd)"}}, Pos, SharesColumn, Cause::MaskIgnored},
        {{{Pos, "all & ~(row | ld | rd | blocked[k] & 255)"}}, Pos, TakesBlockedSquare, {}},
        {{{P, "pos && -pos"}}, P, Halts, Cause::LogicalForBits},
        {{{P, "1 / k"}}, P, Halts, {}},
        {{{CrossOff, "pos = 0"}}, CrossOff, MissesSquare, {}},
        {{{Row, "p"}}, Row, SharesColumn, Cause::EarlierQueensLeftOut},
        {{{Ld, "ld | p"}}, Ld, SharesDiagonal, Cause::MissingShift},
        {{{Ld, "ld << 1"}}, Ld, SharesDiagonal, Cause::QueenLeftOut},
        {{{Ld, "(ld | p) << 2"}}, Ld, SharesDiagonal, {}},
        {{{Rd, "(rd | p) << 1"}}, Rd, SharesDiagonal, Cause::ReversedShift},
        {{{Ld, "(ld | p) >> 1"}, {Rd, "rd | p << 1"}}, Rd, MissesSquare, Cause::Precedence}};
    for (const auto& [changes, box, symptom, cause] : cases) {
        SCOPED_TRACE(changes.back().second);
        const Diagnosis diagnosis = diagnosisOf(rightProgramWith(changes));
        EXPECT_EQ(diagnosis.box, box);
        EXPECT_EQ(diagnosis.failure.symptom, symptom);
        EXPECT_EQ(diagnosis.fix ? std::optional(diagnosis.fix->cause) : std::nullopt, cause);
    }
}

TEST(Judge, BlamesTheOneBoxThatMendsAProgramWithMasksOfItsOwn) {
    using enum CodeBox;
    const Diagnosis diagnosis = diagnosisOf(
        rightProgramWith({{Pos, "all&~(row|ld<<1|rd>>1)"}, {Ld, "ld<<1|p"}, {Rd, "rd|p"}}));
    EXPECT_EQ(diagnosis.box, Rd);
}

TEST(Judge, BlamesNoBoxWhereOneIsNotEnough) {
    const Diagnosis noRd = diagnosisOf(programOf(Preset::NoRd));
    EXPECT_EQ(noRd.box, std::nullopt);
    EXPECT_FALSE(noRd.fix);
    const Diagnosis noShifts = diagnosisOf(programOf(Preset::NoShifts));
    EXPECT_EQ(noShifts.box, std::nullopt);
    EXPECT_EQ(noShifts.fix.value().cause, Cause::MissingShift);
}

TEST(Judge, ABlamedBoxIsTheOnlyOneThatItsRepairChanges) {
    test::Random random(3);
    int blamed = 0;
    for (int round = 0; round < 150; ++round) {
        const SearchProgram program = test::randomProgram(random);
        const std::optional<Diagnosis> diagnosis = judge(program, Board(4)).diagnosis;
        if (!diagnosis || !diagnosis->box) continue;
        ++blamed;
        const SearchProgram mended = program.with(*diagnosis->box, diagnosis->repaired);
        EXPECT_FALSE(firstFailure(mended, openTrials(), BitOrder::Right))
            << test::describe(program);
    }
    EXPECT_GT(blamed, 10);
}

TEST(Judge, NamesNoBracketsThatWouldOnlyThrowAnOperandAway) {
    for (const char* text : {"(ld|p)<<1&1023", "(ld|p)<<1&all&255", "(ld|p)<<1|1"}) {
        const Diagnosis diagnosis = diagnosisOf(rightProgramWith({{CodeBox::Ld, text}}));
        EXPECT_EQ(diagnosis.box, CodeBox::Ld) << text;
        EXPECT_FALSE(diagnosis.fix) << text;
    }
}

TEST(Judge, AsksForBlocksOnceTheUsersBoardHasOne) {
    const SearchProgram program = programOf(Preset::IgnoresBlocks);
    Board board(8);
    EXPECT_FALSE(judge(program, board).forBlockedBoards);
    EXPECT_FALSE(judge(program, board).diagnosis);

    board.set({3, 3}, Cell::Blocked);
    const Diagnosis diagnosis = diagnosisOf(program, board);
    EXPECT_EQ(diagnosis.failure.board.size(), 1);
    EXPECT_EQ(diagnosis.fix.value().cause, Cause::BlocksIgnored);
}

TEST(Judge, TriesTheUsersOwnBoardToo) {
    EXPECT_EQ(diagnosisOf(rightProgramWith({{CodeBox::Stop, "row == all || n == 20"}}), Board(20))
                  .failure.board,
              Board(20));
}

TEST(Judge, KnowsHowWideAnIntIs) {
    const Diagnosis tooFar = diagnosisOf(rightProgramWith({{CodeBox::All, "~0>>(64-n)"}}));
    EXPECT_EQ(tooFar.box, CodeBox::All);
    EXPECT_EQ(tooFar.failure.trace.halt.value().error.cause, RunError::Cause::ShiftTooFar);
    // Numbered by diagonal, a mask takes 2n - 1 bits.
    const SearchProgram byDiagonal =
        rightProgramWith({{CodeBox::Pos, "all & ~(row | ld >> k | rd >> n - k)"},
                          {CodeBox::Ld, "ld | p << k"},
                          {CodeBox::Rd, "rd | p << n - k"}});
    EXPECT_GT(diagnosisOf(byDiagonal).failure.board.size(), 16);
}

TEST(Judge, OnAWiderBoardOnlySuggestsAWiderOne) {
    for (const int n : {30, 31, 40}) {
        const Verdict verdict = judge(programOf(Preset::Right), Board(n));
        EXPECT_FALSE(verdict.diagnosis);
        EXPECT_EQ(verdict.tooWide, n > 30);
        EXPECT_FALSE(
            judge(rightProgramWith({{CodeBox::All, "(1ULL << n) - 1"}}), Board(n)).tooWide);
    }
}

/// By its counts alone, on boards that the judge does not try.
bool countsRightly(const SearchProgram& program, bool withBlocks) {
    test::Random random(5);
    for (int round = 0; round < 8; ++round) {
        const Board board = withBlocks ? test::smallBoard(random).resized(6) : Board(round + 1);
        const auto run = runProgram(program, board, BitOrder::Right, nullptr, 5000);
        if (run->halt || run->solutions != test::solveBySquares(board).size()) return false;
    }
    return true;
}

TEST(Judge, WhatItCallsRightOrMendedCountsRightly) {
    test::Random random(21);
    int right = 0;
    for (int round = 0; round < 150; ++round) {
        SearchProgram program = test::randomProgram(random);
        SCOPED_TRACE(test::describe(program));
        const Verdict verdict = judge(program, Board(4));
        if (const std::optional<Diagnosis>& diagnosis = verdict.diagnosis) {
            program = diagnosis->repaired;
            if (diagnosis->fix && diagnosis->box)
                program = program.with(*diagnosis->box, diagnosis->fix->text).value();
        }
        right += verdict.diagnosis ? 0 : 1;
        EXPECT_TRUE(countsRightly(program, verdict.forBlockedBoards && !verdict.diagnosis));
    }
    EXPECT_GT(right, 0);
}

}  // namespace
}  // namespace bitqueens
