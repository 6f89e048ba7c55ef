#include <gtest/gtest.h>

#include <algorithm>

#include "board_io/board_file.h"
#include "support/random_boards.h"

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
        if (board.size() == 1) return;
        // Outside the contest's form, a grid of mostly dots needs the word that they are blocked.
        ReadOptions options;
        if (board.countOf(Cell::Blocked) > board.countOf(Cell::Open))
            options.blockedCharacters = ".";
        // With no size and no star, padding cannot be told from open squares.
        if (board.countOf(Cell::Open) == 0) return;
        const std::string size = std::to_string(board.size()) + '\n';
        for (const Layout& layout : layouts) {
            const std::string rows = rowsOf(board, layout);
            const std::string sized = size + rows;
            EXPECT_EQ(understood(rows, options), writeBoard(board)) << rows;
            EXPECT_EQ(understood("Week 3, task 2\n" + rows, options), writeBoard(board)) << rows;
            EXPECT_EQ(understood(sized + sized, options), writeBoard(board) + writeBoard(board))
                << rows;
            const std::string lastRowLost =
                sized.substr(0, sized.rfind('\n', sized.size() - 2) + 1);
            if (!layout.open.empty()) {
                EXPECT_EQ(understood(lastRowLost, options), "") << rows;
            }
        }
    });
}

TEST(BoardForms, Utf16IsKnownByItsMarkAlone) {
    const std::u16string text = u"第一题😀\r\n３\r\n＊。＊\r\n***\r\nQ**";
    for (const bool bigEndian : {false, true}) {
        const auto boards = read(utf16(u'\uFEFF' + text, bigEndian));
        ASSERT_EQ(boards.size(), 1U);
        EXPECT_EQ(writeBoard(boards[0].board), kSample);
        EXPECT_EQ(boards[0].title, "第一题😀");
        EXPECT_EQ(std::get<ReadError>(readBoards(utf16(text, bigEndian))).cause, NotText);
    }
}

TEST(BoardForms, ATitleThatIsNotUtf8IsLeftOut) {
    for (const std::string title : {"\xB0\xCB\xBB\xCA\xBA\xF3\r\n", "Probl\xE8me\r\n"}) {
        EXPECT_EQ(understood(title + kSample), kSample);
        EXPECT_EQ(read(title + "8\r\n").at(0).title, "");
    }
}

TEST(BoardForms, EachBoardHasItsOwnTitle) {
    const auto boards = read(
        "********\n# First one\nby the class\n********\n3\n*.*\n***\nQ**\n例二\n8\n"
        "Case 3\n6\n=====\n1\n*\nNo size\n**\n*.\n\n.*\n**\nThe end\n");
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
    EXPECT_EQ(understood(",*,\n,,\n,,\n", {"."}), writeBoard(Board(3)));
    EXPECT_EQ(understood(",1,\n,,\nQ,,\n", {"1"}), kSample);
    EXPECT_EQ(understood("3\n,1,\n,,\nQ,,\n", {"1"}), kSample);
}

TEST(BoardForms, HoleListsCountFromZeroAndCsplibFromOne) {
    const std::string board = "3\n.**\n***\n*.*\n";
    EXPECT_EQ(understood("3 2\n0 0\n2 1\n1 0\n0 0\n"), board + "1\n*\n");
    EXPECT_EQ(understood("Holes\n3,2\n0 0 2 1"), board);
    EXPECT_EQ(understood("letting n = 3\nletting blocks = [[1,1],\n[3,2],\n]"), board);
    EXPECT_EQ(understood("language ESSENCE' 1.0\n$ [2,2]\nletting blocks be "
                         "[[1,1;int(1..2)],[3,2];int(1..2)]\nletting n be 3"),
              board);
    EXPECT_EQ(understood("letting n=1 letting blocks=[]"), "1\n*\n");
}

TEST(BoardForms, AContestGridOfMostlyDotsNamesItsOtherReading) {
    EXPECT_EQ(read("4\n.*..\n....\n....\n....\n").at(0).otherReading, "*");
    const std::string pinned = "4\n.Q..\n....\n....\n....\n";
    EXPECT_EQ(understood(pinned, {read(pinned).at(0).otherReading.value()}),
              "4\n*Q**\n****\n****\n****\n");
    // Neither reading leaves these a solution.
    EXPECT_EQ(read("2\n.*\n..\n").at(0).otherReading, std::nullopt);
    EXPECT_EQ(read("4\n****\n....\n....\n....\n").at(0).otherReading, std::nullopt);
    EXPECT_EQ(read(kSample).at(0).otherReading, std::nullopt);
    EXPECT_EQ(read("2 3\n0 0\n0 1\n1 0\n").at(0).otherReading, std::nullopt);
}

/// With dots for floor and `wall` for blocks.
std::string asMaze(std::string rows, char wall) {
    std::ranges::replace(rows, '.', wall);
    std::ranges::replace(rows, '*', '.');
    return rows;
}

/// Every way to write the board that we read, and those of mazes.
std::vector<std::string> formsOf(const Board& board) {
    const std::string n = std::to_string(board.size());
    std::vector<std::string> grids{rowsOf(board, {",", ""}), rowsOf(board, {"\t", ""})};
    for (const char* between : {"", " ", ",", "\t"}) {
        const std::string rows = rowsOf(board, {between});
        grids.insert(grids.end(), {rows, asMaze(rows, '#'), asMaze(rows, 'X'), asMaze(rows, 'x')});
    }
    std::vector<std::string> forms;
    for (const std::string& rows : grids) {
        const std::string sized = (n + '\n').append(rows);
        forms.insert(forms.end(), {rows, "Week 3\n" + rows, "Week 3\n" + sized,
                                   (n + ' ').append(sized), sized + "0\n", "1\n" + sized});
        // A maze with no wall is a contest grid of dots, and that form counts as written.
        if (rows != asMaze(rowsOf(board, {""}), '#') || board.countOf(Cell::Blocked) > 0)
            forms.push_back(sized);
    }
    const std::string quoted = asMaze(rowsOf(board, {"", "*", "", "\"", "\","}), '#');
    forms.push_back('[' + quoted + ']');
    if (board.countOf(Cell::Pinned) > 0) return forms;

    const std::vector<Square> holes = board.squaresWith(Cell::Blocked);
    const auto list = [&](int origin, const char* before, const char* between, const char* after) {
        std::string text;
        for (const Square hole : holes)
            text += before + std::to_string(hole.row + origin) + between +
                    std::to_string(hole.column + origin) + after;
        return text;
    };
    const std::string header = n + ' ' + std::to_string(holes.size()) + '\n';
    forms.insert(forms.end(),
                 {header + list(0, "", " ", "\n"), header + list(0, "", " ", "\n") + "0 0\n",
                  header + list(1, "", " ", "\n"),
                  "letting n = " + n + "\nletting blocks = [" + list(1, "[", ",", "],") + ']'});
    return forms;
}

TEST(BoardForms, AnyFormGivesTheTrueCountOrARefusal) {
    int counted = 0;
    int refused = 0;
    test::forRandomBoards(300, [&](const Board& board, test::Random& /*random*/) {
        for (const std::string& text : formsOf(board)) {
            const std::vector<ReadBoard> boards = read(text);
            ++(boards.empty() ? refused : counted);
            if (boards.empty()) continue;
            // The same board has the same count, and is the stricter check.
            ASSERT_EQ(boards.size(), 1U) << text;
            ASSERT_EQ(boards[0].board, board) << text;
        }
    });
    EXPECT_GT(counted, refused / 10);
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
