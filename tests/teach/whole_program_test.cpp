#include "whole_program.h"

#include <bitqueens/board_file.h>
#include <gmock/gmock.h>

#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "listing_template.h"
#include "random_boards.h"

namespace bitqueens {
namespace {

namespace fs = std::filesystem;
using testing::HasSubstr;

/// A program as a student would use it: saved in a folder of its own, compiled, and run there.
class Program {
public:
    Program(ListingStyle style, Rules rules) {
        while (!fs::create_directory(folder_)) folder_ += "x";
        const std::string text = wholeProgram(style, rules.fault, rules.bit0);
        if (style == ListingStyle::Python) {
            std::ofstream(folder_ / "queens.py") << text;
            command_ = "\"" BITQUEENS_PYTHON "\" -S queens.py";
        } else {
            std::ofstream(folder_ / "queens.cpp") << text;
            EXPECT_TRUE(run("\"" BITQUEENS_CXX "\" " BITQUEENS_CXX_OPTIONS " queens.cpp"))
                << read("log");
            command_ = (fs::path(".") / "queens").string();
        }
    }
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program() {
        std::error_code ignored;
        fs::remove_all(folder_, ignored);
    }

    /// What it writes to queens.out, or what it says if it fails.
    std::string answerTo(const std::string& input) const {
        fs::remove(folder_ / "queens.out");
        std::ofstream(folder_ / "queens.in", std::ios::binary) << input;
        return read(run(command_) ? "queens.out" : "log");
    }

private:
    bool run(const std::string& command) const {
        const std::string line = "cd \"" + folder_.string() + "\" && " + command + " >log 2>&1";
        return std::system(line.c_str()) == 0;
    }

    std::string read(const char* name) const {
        std::ifstream in(folder_ / name);
        return {std::istreambuf_iterator<char>(in), {}};
    }

    /// Relative, since the shell of Windows may have no spelling for the rest of the path.
    fs::path folder_ = "program-" + std::to_string(std::random_device{}());
    std::string command_;
};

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
        const std::string text = wholeProgram(GetParam(), fault);
        SCOPED_TRACE(text);
        const std::vector<std::string>& lines = listingOf(GetParam(), fault).lines;
        for (std::size_t i = 1; i < lines.size(); ++i) EXPECT_THAT(text, HasSubstr(lines[i]));

        const Rules rules{.fault = fault};
        const Program program(GetParam(), rules);
        EXPECT_EQ(program.answerTo("8"), ourAnswer(Board(8), rules));
        EXPECT_EQ(program.answerTo(writeBoard(board)), ourAnswer(board, rules));
    }
}

TEST_P(WholeProgram, FollowsTheBitOrder) {
    const Board board = lopsidedBoard();
    const Rules rules{BitOrder::Left, Fault::NoRd};
    ASSERT_NE(ourAnswer(board, rules), ourAnswer(board, {BitOrder::Right, Fault::NoRd}));
    EXPECT_EQ(Program(GetParam(), rules).answerTo(writeBoard(board)), ourAnswer(board, rules));
}

TEST_P(WholeProgram, ReadsWideBoardsAndWindowsLinesAndNamesBadInput) {
    const Program program(GetParam(), {});
    test::Random random(6);
    for (const int n : {32, 33, 64}) {
        const Board board = test::crowdedBoard(random, n);
        EXPECT_EQ(program.answerTo(filledIn(writeBoard(board), {{"\n", "\r\n"}})),
                  ourAnswer(board));
    }
    EXPECT_EQ(program.answerTo("4\n*QQ*\n****\n****\n****\n"), "0\n");
    EXPECT_THAT(program.answerTo("65\n"), HasSubstr("from 1 to 64"));
    EXPECT_THAT(program.answerTo("3\n***\n***\n"), HasSubstr("n rows of n squares"));
}

}  // namespace
}  // namespace bitqueens
