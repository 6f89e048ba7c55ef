#include <bitqueens/board_file.h>
#include <gtest/gtest.h>

#include "random_boards.h"

namespace bitqueens {
namespace {

using enum ReadError::Cause;
using namespace std::string_literals;

std::vector<ReadBoard> read(std::string_view bytes, const ReadOptions& options = {}) {
    const ReadResult result = readBoards(bytes, options);
    const auto* boards = std::get_if<std::vector<ReadBoard>>(&result);
    return boards != nullptr ? *boards : std::vector<ReadBoard>{};
}

/// As board files; empty for an error.
std::string understood(std::string_view bytes, const ReadOptions& options = {}) {
    std::string text;
    for (const ReadBoard& one : read(bytes, options)) text += writeBoard(one.board);
    return text;
}

std::string utf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8 : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8);
    }
    return bytes;
}

struct Layout {
    std::string between;
    std::string open = "*";
    std::string quote;
    std::string before;
    std::string after;
};

std::string rowsOf(const Board& board, const Layout& layout) {
    std::string text;
    for (int row = 0; row < board.size(); ++row) {
        text += layout.before;
        for (int column = 0; column < board.size(); ++column) {
            const Cell cell = board.at({row, column});
            const std::string symbol = cell == Cell::Open      ? layout.open
                                       : cell == Cell::Blocked ? "."
                                                               : "Q";
            text += (column > 0 ? layout.between : "") + layout.quote + symbol + layout.quote;
        }
        text += layout.after + "\r\n";
    }
    return text;
}

const std::string kSample = "3\n*.*\n***\nQ**\n";

TEST(BoardForms, AnyLayoutGivesTheSameBoard) {
    const std::vector<Layout> layouts{{""},
                                      {" "},
                                      {"  "},
                                      {"\t"},
                                      {","},
                                      {", "},
                                      {"；"},
                                      {",", "*", "\""},
                                      {" ", "*", "\""},
                                      {",", ""},
                                      {";", ""},
                                      {"\t", ""},
                                      {",", "", "\""},
                                      {"", "*", "", "\t", "\t"},
                                      {" ", "*", "", "\t"},
                                      {"\t", "*", "", "\t"},
                                      {",", "*", "", "", ","},
                                      {"", "*", "", "\"", "\",,"}};
    test::forRandomBoards(25, [&](const Board& board, test::Random& /*random*/) {
        // With no size and no star, padding cannot be told from open squares.
        if (board.size() == 1 || board.countOf(Cell::Open) == 0) return;
        const std::string size = std::to_string(board.size()) + '\n';
        for (const Layout& layout : layouts) {
            const std::string rows = rowsOf(board, layout);
            const std::string sized = size + rows;
            EXPECT_EQ(understood(rows), writeBoard(board)) << rows;
            EXPECT_EQ(understood("Week 3, task 2\n" + rows), writeBoard(board)) << rows;
            EXPECT_EQ(understood(sized + sized), writeBoard(board) + writeBoard(board)) << rows;
            const std::string lastRowLost =
                sized.substr(0, sized.rfind('\n', sized.size() - 2) + 1);
            if (!layout.open.empty()) {
                EXPECT_EQ(understood(lastRowLost), "") << rows;
            }
        }
    });
}

TEST(BoardForms, Utf16NeedsNoMark) {
    for (const bool bigEndian : {false, true}) {
        for (const std::u16string mark : {u"", u"\uFEFF"}) {
            const auto boards =
                read(utf16(mark + u"第一题😀\r\n３\r\n＊。＊\r\n***\r\nQ**", bigEndian));
            ASSERT_EQ(boards.size(), 1U);
            EXPECT_EQ(writeBoard(boards[0].board), kSample);
            EXPECT_EQ(boards[0].title, "第一题😀");
        }
    }
}

#if defined(__linux__) || defined(_WIN32)
TEST(BoardForms, WindowsCodePagesAreDecoded) {
    EXPECT_EQ(read("\xB0\xCB\xBB\xCA\xBA\xF3\r\n8\r\n").at(0).title, "八皇后");
    EXPECT_EQ(read("Probl\xE8me\r\n8\r\n").at(0).title, "Problème");
    EXPECT_EQ(understood("\xA3\xB3\n\xA3\xAA\xA1\xA3\xA3\xAA\n***\nQ**\n"), kSample);
}
#endif

TEST(BoardForms, EachBoardHasItsOwnTitle) {
    const auto boards = read(
        "********\n# First one\nby the class\n********\n3\n*.*\n***\nQ**\n例二\n8\n"
        "Case 3\n6\n=====\n1\n.\nNo size\n**\n*.\n\n.*\n**\nThe end\n");
    std::vector<std::pair<std::string, int>> found;
    found.reserve(boards.size());
    for (const ReadBoard& one : boards) found.emplace_back(one.title, one.board.size());
    EXPECT_EQ(found,
              (decltype(found){
                  {"First one", 3}, {"例二", 8}, {"Case 3", 6}, {"", 1}, {"No size", 2}, {"", 2}}));
}

TEST(BoardForms, SheetsMayBePadded) {
    for (const char* text :
         {"sep=;\n3;;\n;.;\n;;\nQ;;\n", "\"One, two\",,,,\n,,,,\n3,,,,\n,.,,,\n,,,,\nQ,,,,\n,,,,\n",
          ",3,,\n,,.,\n,,,\n,Q,,\n", "3,,\n,,\n*,.,*\n*,*,*\n,,\nQ,*,*\n",
          "```\n3\n*.*\n***\nQ**\n```\n", "3 3\n*.*\n***\nQ**\n"}) {
        EXPECT_EQ(understood(text), kSample) << text;
    }
    EXPECT_EQ(understood(",*,\n,,\nQ,,\n", {"*"}), kSample);
    EXPECT_EQ(understood(",*,\n,,\n,,\n"), writeBoard(Board(3)));
    EXPECT_EQ(understood(",1,\n,,\nQ,,\n", {"1"}), kSample);
    EXPECT_EQ(understood("3\n,1,\n,,\nQ,,\n", {"1"}), kSample);
}

TEST(BoardForms, HoleListsCountFromZeroAndCsplibFromOne) {
    const std::string board = "3\n.**\n***\n*.*\n";
    EXPECT_EQ(understood("3 2\n0 0\n2 1\n1 0\n0 0\nrest"), board + "1\n*\n");
    EXPECT_EQ(understood("Holes\n3,2\n0 0 2 1"), board);
    EXPECT_EQ(understood("letting n = 3\nletting blocks = [[1,1],\n[3,2],\n]"), board);
    EXPECT_EQ(understood("language ESSENCE' 1.0\n$ [2,2]\nletting blocks be "
                         "[[1,1;int(1..2)],[3,2];int(1..2)]\nletting n be 3"),
              board);
    EXPECT_EQ(understood("letting n=1 letting blocks=[]"), "1\n*\n");
}

TEST(BoardForms, OffersTheOtherReadingOfTheDot) {
    EXPECT_EQ(read(".*..\n....\n....\n....\n").at(0).otherReading, "*");
    EXPECT_EQ(read("#...\n.##.\n...#\n#..#\n").at(0).otherReading, "#");
    const std::string pinned = ".Q..\n....\n....\n....\n";
    EXPECT_EQ(understood(pinned, {read(pinned).at(0).otherReading.value()}),
              "4\n*Q**\n****\n****\n****\n");
    // Neither reading leaves these a solution.
    EXPECT_EQ(read("2\n.*\n..\n").at(0).otherReading, std::nullopt);
    EXPECT_EQ(read("****\n....\n....\n....\n").at(0).otherReading, std::nullopt);
    EXPECT_EQ(read(kSample).at(0).otherReading, std::nullopt);
    EXPECT_EQ(read("2 3\n0 0\n0 1\n1 0\n").at(0).otherReading, std::nullopt);
}

TEST(BoardForms, AsksWhichOfTwoSymbolsIsBlocked) {
    using Symbols = std::array<std::string, 2>;
    const auto symbols = [](const char* text) {
        return std::get<ReadError>(readBoards(text)).symbols;
    };
    EXPECT_EQ(symbols("□■Q\n□□□\n□□□\n"), (Symbols{"□", "■"}));
    EXPECT_EQ(symbols("101\n111\n111\n"), (Symbols{"1", "0"}));
    EXPECT_EQ(symbols("x,,\n,,\n,,\n"), (Symbols{"x", " "}));
}

TEST(BoardForms, RefusesWhatWouldBeAGuess) {
    const std::vector<std::tuple<std::string, ReadError::Cause, int>> cases{
        {"***\n****\n****\n****\n", RowLength, 1},
        {"****\n****\n***\n****\n4\n", RowLength, 3},
        {"****\n****\n****\n0\n", MissingRows, 4},
        {"**\n**\n**\n**\n", ExtraRow, 3},
        {"3\n***\n***\n***\n**\n4\n", ExtraRow, 5},
        {"6\n******\n******\n******\n******\n******\nCase 2\n6\n", MissingRows, 7},
        {"5\n* * *\n* * *\n* * *\n* * *\n* * *\n", RowLength, 2},
        {"3\n,,\n,,.,\n,,\n", RowLength, 3},
        {"3\n,,\n,.\n,,\n", RowLength, 3},
        {"3,,\n,,\n,.,\n,,\n,,\n", ExtraRow, 5},
        {"2\n*,**\n*,*\n", LongCell, 2},
        {"4\n8.5\n5\n", RowLength, 2},
        {"1e20\n", ExpectedSize, 1},
        {std::string(65, '*'), BadSize, 1},
        {"65 0\n", BadSize, 1},
        {"4 -1\n", BadHoleCount, 1},
        {"4 2\n1 1\n", MissingHoles, 3},
        {"4 1\n1 b\n", ExpectedHole, 2},
        {"4 1\n1 4\n", OffBoard, 2},
        {"4 1\n-1 99999999999999999999\n", OffBoard, 2},
        {"letting n = 4\nletting blocks = [[1,1],\n[0,1]]", OffBoard, 3},
        {"letting n = 4\nletting blocks = [[1,1],\n[2,", BadParameters, 3},
        {"letting blocks = []", BadParameters, 1},
    };
    for (const auto& [text, cause, line] : cases) {
        const ReadResult result = readBoards(text);
        const auto* error = std::get_if<ReadError>(&result);
        EXPECT_TRUE(error != nullptr && error->cause == cause && error->line == line) << text;
    }
}

TEST(BoardForms, AFileOfBareSizesCannotExhaustMemory) {
    std::string text;
    for (int i = 0; i < kMostRows / 64 + 9; ++i) text += "64\n";
    const auto error = std::get<ReadError>(readBoards(text));
    EXPECT_EQ(error.cause, TooManyBoards);
    EXPECT_EQ(error.line, kMostRows / 64 + 1);
}

}  // namespace
}  // namespace bitqueens
