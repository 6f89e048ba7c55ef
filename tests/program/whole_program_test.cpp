#include <gmock/gmock.h>

#include <cstdlib>
#include <set>
#include <sstream>

#include "board_io/board_file.h"
#include "program/interpreter.h"
#include "program/notation.h"
#include "program/saved_program.h"
#include "program/whole_program.h"
#include "support/typed_programs.h"

namespace bitqueens {
namespace {

using testing::HasSubstr;

/// Random expressions lean on precedence, which draws warnings.
constexpr const char* kNoWarnings = "-w -std=c++20";

using test::SavedProgram;

std::string ourProgram(ListingStyle style, Rules rules, IntType maskType = kInt) {
    return wholeProgram(Notation(style), {Task::PinnedBoard, false, rules.bit0, maskType},
                        rules.fault);
}

std::string ourAnswer(const Board& board, Rules rules = {}) {
    int count = 0;
    for (Search search(board, rules); search.nextCall();)
        count += static_cast<int>(search.depth() == board.size());
    return std::to_string(count) + "\n";
}

Board lopsidedBoard() {
    Board board(7);
    for (const Square square : {Square{0, 0}, {1, 1}, {1, 2}, {5, 0}})
        board.set(square, Cell::Blocked);
    board.set({3, 5}, Cell::Pinned);
    return board;
}

class WholeProgram : public testing::TestWithParam<ListingStyle> {};
INSTANTIATE_TEST_SUITE_P(Listing, WholeProgram, testing::ValuesIn(kListingStyles));

TEST_P(WholeProgram, HoldsTheListingAndCountsAsTheSearchDoes) {
    const Board board = lopsidedBoard();
    for (const Fault fault : kListedFaults) {
        const std::string text = wholeProgram(Notation(GetParam()), {Task::PinnedBoard}, fault);
        SCOPED_TRACE(text);
        const std::vector<std::string> lines = listingOf(Notation(GetParam()), fault, true).lines;
        for (std::size_t i = 1; i < lines.size(); ++i) EXPECT_THAT(text, HasSubstr(lines[i]));

        const Rules rules{.fault = fault};
        const SavedProgram program(GetParam(), ourProgram(GetParam(), rules));
        EXPECT_EQ(program.answerTo("8"), ourAnswer(Board(8), rules));
        EXPECT_EQ(program.answerTo(writeBoard(board)), ourAnswer(board, rules));
    }
}

TEST_P(WholeProgram, FollowsTheBitOrder) {
    const Board board = lopsidedBoard();
    const Rules rules{BitOrder::Left, Fault::NoRd};
    ASSERT_NE(ourAnswer(board, rules), ourAnswer(board, {BitOrder::Right, Fault::NoRd}));
    EXPECT_EQ(SavedProgram(GetParam(), ourProgram(GetParam(), rules)).answerTo(writeBoard(board)),
              ourAnswer(board, rules));
}

TEST_P(WholeProgram, ReadsWideBoardsAndWindowsLines) {
    const SavedProgram program(GetParam(), ourProgram(GetParam(), {}, kUnsignedLongLong));
    test::Random random(6);
    for (const int n : {32, 33, 63}) {
        const Board board = test::crowdedBoard(random, n);
        EXPECT_EQ(program.answerTo(filledIn(writeBoard(board), {{"\n", "\r\n"}})),
                  ourAnswer(board));
    }
    EXPECT_EQ(program.answerTo("4\n*QQ*\n****\n****\n****\n"), "0\n");
}

TEST_P(WholeProgram, IsShortAndServesEachTaskInAnyNames) {
    const Notation notation(GetParam(), {{"row", "line"}, {"k", "j"}, {"n", "k"}, {"p", "words"}});
    const std::string open = wholeProgram(notation, {Task::OpenBoard});
    EXPECT_LE(std::ranges::count(open, '\n'), 26) << open;
    EXPECT_EQ(SavedProgram(GetParam(), open).answerTo("8\r\n", "mathgame.out"), "92\n");
    const std::string blocked = wholeProgram(notation, {Task::BlockedBoard, true, BitOrder::Left});
    EXPECT_LE(std::ranges::count(blocked, '\n'), 32) << blocked;
    EXPECT_EQ(
        SavedProgram(GetParam(), blocked).answerTo("4\r\n*.**\r\n****\r\n****\r\n****\r\n", "log"),
        "1\n");
}

/// Random expressions decide which squares are free, and `% 61` lets each of their bits count.
/// The rest keeps the program on the board, so that most of them run to their end.
SearchProgram randomCountingProgram(test::Random& random) {
    const auto noise = [&](CodeBox box) {
        constexpr std::size_t kRoomLeftInBox = 65;
        std::string text;
        while (text.empty() || text.size() > kRoomLeftInBox)
            text = test::randomExpression(random, box, test::pick(random, 1, 6));
        return text;
    };
    const std::string crossOff =
        test::pickFrom(random, std::array{"pos ^= p", "pos &= pos - 1", "pos -= p"});
    return test::rightProgramWith(
        {{CodeBox::Stop, "k == n || k == 3 && (" + noise(CodeBox::Stop) + ")"},
         {CodeBox::Pos,
          "all & ~blocked[k] & (ld % 61 ^ rd % 59 ^ (" + noise(CodeBox::Pos) + ") % 53 ^ 21)"},
         {CodeBox::CrossOff,
          test::pick(random, 0, 1) == 0
              ? crossOff
              : "pos &= ~p & (" + noise(CodeBox::CrossOff) + ") | pos & ~p & 12"},
         {CodeBox::Row, noise(CodeBox::Row)},
         {CodeBox::Ld, noise(CodeBox::Ld)},
         {CodeBox::Rd, noise(CodeBox::Rd)}});
}

std::string copyOf(ListingStyle style, const SearchProgram& program) {
    return wholeProgram(
        Notation(), {Task::PinnedBoard, true}, program,
        style == ListingStyle::Python ? ProgramLanguage::Python : ProgramLanguage::Cpp);
}

/// One program that runs all of these in turn and prints their counts: a compiler is slow to start.
std::string allInOne(ListingStyle style, const std::vector<SearchProgram>& programs) {
    const bool python = style == ListingStyle::Python;
    std::ostringstream text;
    text << (python ? "import sys\n" : "#include <cstdint>\n#include <cstdio>\n");
    std::ostringstream calls;
    for (std::size_t i = 0; i < programs.size(); ++i) {
        const std::string copy = copyOf(style, programs[i]);
        if (python) {
            text << "sys.stdin.seek(0)\nexec(r\"\"\"" << copy << "\"\"\", {})\n";
        } else {
            text << "namespace p" << i << " {\n"
                 << filledIn(copy, {{"int main", "void run"}}) << "}\n";
            calls << "rewind(stdin); p" << i << "::run();\n";
        }
    }
    if (!python) text << "int main() {\n" << calls.str() << "}\n";
    return text.str();
}

TEST(TypedCopy, CountsAsWriteDoes) {
    Board board(5);
    board.set({1, 3}, Cell::Blocked);
    board.set({4, 0}, Cell::Pinned);

    std::vector<SearchProgram> programs;
    std::vector<Count> counts;
    const auto keepIfItCounts = [&](const SearchProgram& program) {
        const auto run = runProgram(program, board);
        if (run->halt) return;
        programs.push_back(program);
        counts.push_back(run->solutions);
    };
    for (const Preset preset : kCommonMistakes) keepIfItCounts(programOf(preset));
    test::Random random(8);
    while (programs.size() < 240) keepIfItCounts(randomCountingProgram(random));
    ASSERT_GT(std::set(counts.begin(), counts.end()).size(), 30U);

    for (const ListingStyle style : {ListingStyle::Cpp, ListingStyle::Python}) {
        const SavedProgram copies(style, allInOne(style, programs), kNoWarnings);
        std::istringstream answers(copies.answerTo(writeBoard(board), "log"));
        for (std::size_t i = 0; i < programs.size(); ++i) {
            std::string answer;
            std::getline(answers, answer);
            ASSERT_EQ(answer, std::to_string(counts[i]))
                << test::describe(programs[i]) << copyOf(style, programs[i]);
        }
    }
}

TEST(TypedCopy, AddsOnlyWhatTheLanguageNeeds) {
    const SearchProgram right = programOf(Preset::Right);
    EXPECT_THAT(copyOf(ListingStyle::Cpp, right), HasSubstr("all = (1 << n) - 1;"));
    EXPECT_THAT(copyOf(ListingStyle::Cpp, right),
                HasSubstr("place(row | p, (ld | p) << 1, (rd | p) >> 1, k + 1);"));
    EXPECT_THAT(copyOf(ListingStyle::Python, right),
                HasSubstr("place(row | p, i32((ld | p) << 1), (rd | p) >> 1, k + 1)"));
}

}  // namespace
}  // namespace bitqueens
