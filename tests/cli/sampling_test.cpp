#include <nlohmann/json.hpp>

#include "analysis/solution_list.h"
#include "board_io/board_file.h"
#include "cli/cli_fixture.h"
#include "generate/generate.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

TEST(EstimatedHeat, HasTheFormOfTheExactMapAndRepeats) {
    EXPECT_EQ(outputOf({"heat", "4", "--estimate"}), outputOf({"heat", "4"}));
    const auto with = [](const char* seed) {
        return outputOf({"heat", "20", "--estimate", "--samples", "300", "--seed", seed});
    };
    EXPECT_EQ(with("1"), with("1"));
    EXPECT_NE(with("1"), with("2"));
    EXPECT_EQ(std::ranges::count(with("1"), ' '), 20 * 19);
}

TEST(EstimatedHeat, HasZeroOnlyWhereASquareIsClosed) {
    const auto squares = nlohmann::json::parse(outputOf(
        {"heat", "40", "--estimate", "--samples", "48", "--block", "1,2", "--format", "json"}));
    int unknown = 0;
    for (const auto& square : squares) {
        EXPECT_EQ(square["estimate"] == 0, square["row"] == 1 && square["column"] == 2);
        unknown += square["estimate"].is_null() ? 1 : 0;
    }
    EXPECT_GT(unknown, 0);
}

TEST(RandomCommand, PrintsDifferentBoardsWithThatShareBlocked) {
    const auto boards = std::get<std::vector<ReadBoard>>(readBoards(
        outputOf({"random", "9..10", "--percent", "30", "--boards", "2", "--seed", "7"})));
    ASSERT_EQ(boards.size(), 4U);
    EXPECT_EQ(boards[0].board, randomlyBlocked(9, 30, 7));
    EXPECT_NE(boards[2].board, boards[3].board);
    EXPECT_EQ(boards[3].board.countOf(Cell::Blocked), 30);
}

TEST(ChosenSeed, IsNamedAndGivesTheSameAgain) {
    for (std::vector<std::string> command :
         {std::vector<std::string>{"puzzle", "6"}, {"random", "6", "--percent", "20"}}) {
        const Outcome first = runCli(command);
        const std::size_t start = first.err.find("--seed ") + std::string("--seed ").size();
        command.insert(command.end(),
                       {"--seed", first.err.substr(start, first.err.find(' ', start) - start)});
        EXPECT_EQ(outputOf(command), first.out);
    }
}

TEST(SolveWithBitZeroOnTheRight, ListsAsTheGalleryDoes) {
    Board board(7);
    board.set({0, 5}, Cell::Blocked);
    const auto page = SolutionList(board, BitOrder::Right, false).page(0, 100).value();
    std::string expected;
    for (const ListedSolution& solution : page) {
        for (const int column : solution.queens) expected += std::to_string(column + 1) + ' ';
        expected.back() = '\n';
    }
    EXPECT_EQ(outputOf({"solve", "7", "--block", "1,6", "--all", "--bit0", "right"}), expected);
}

TEST(TooFewDiagonals, AreNamedByEveryCommand) {
    Board board(30);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if ((square.row + square.column) % 2 == 1) board.set(square, Cell::Blocked);
    }
    for (const std::vector<std::string>& command :
         {std::vector<std::string>{"count", "-"}, {"solve", "-", "--any"}, {"explain", "-"}}) {
        EXPECT_THAT(runCli(command, writeBoard(board)).err,
                    HasSubstr("30 queens cannot share 29 diagonals"));
    }
}

}  // namespace
}  // namespace bitqueens::test
