// solve --any, estimate and explain.
#include <sstream>

#include "board_io/board_file.h"
#include "cli/cli_fixture.h"
#include "support/is_solution.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using ExplainCommand = InScratchFolder;

TEST(SolveAny, SolvesTheLargestBoard) {
    std::istringstream out(outputOf({"solve", "64", "--any", "--pin", "64,7", "--block", "1,1"}));
    std::vector<int> columns;
    for (int column = 0; out >> column;) columns.push_back(column - 1);
    Board board(64);
    board.set({63, 6}, Cell::Pinned);
    board.set({0, 0}, Cell::Blocked);
    EXPECT_TRUE(isSolution(board, columns));
}

TEST(SolveAny, SaysWhyThereIsNone) {
    Board board(64);
    for (const Square square : board.squaresWith(Cell::Open)) {
        if (square.row < 33 && square.column < 32) board.set(square, Cell::Blocked);
    }
    const Outcome outcome = runCli({"solve", "-", "--any"}, writeBoard(board));
    EXPECT_EQ(outcome.status, 1);
    EXPECT_EQ(outcome.out, "");
    EXPECT_THAT(outcome.err, HasSubstr("rows 1-33 have only columns 33-64 to share"));
}

TEST(SolveAny, GoesWithNeitherAllNorLimit) {
    EXPECT_THAT(refusalOf({"solve", "8", "--any", "--all"}), HasSubstr("--any"));
    EXPECT_THAT(refusalOf({"solve", "8", "--any", "--limit", "2"}), HasSubstr("--any"));
}

TEST(EstimateCommand, PrintsTheEstimateFirst) {
    EXPECT_EQ(outputOf({"estimate", "6"}),
              "4 (95% interval 4 to 4); an exact count takes under a second\n");
    const std::string line = outputOf({"estimate", "20", "--samples", "20000"});
    double estimate = 0;
    std::istringstream(line) >> estimate;
    EXPECT_NEAR(estimate / 39'029'188'884, 1, 0.1);
    EXPECT_THAT(outputOf({"estimate", "64", "--seconds", "0.01"}), HasSubstr("over 1000 years"));
}

TEST(EstimateCommand, RepeatsWithItsSeed) {
    const auto with = [](const std::string& seed) {
        return outputOf({"estimate", "20", "--samples", "500", "--seed", seed});
    };
    EXPECT_EQ(with("3"), with("3"));
    EXPECT_NE(with("3"), with("4"));
}

TEST(EstimateCommand, NeverSaysZero) {
    EXPECT_THAT(outputOf({"estimate", "3"}), StartsWith("unknown (no sample reached a solution)"));
    EXPECT_EQ(outputOf({"estimate", "3..4", "--format", "csv"}),
              "board,estimate,low,high,hits,count_seconds\n3,,,,0,0.0\n4,2.0,2.0,2.0,2,0.0\n");
    EXPECT_THAT(outputOf({"estimate", "3", "--format", "json"}), HasSubstr("\"estimate\":null"));
}

TEST(EstimateCommand, RefusesABadAmountOfSampling) {
    for (const std::string seconds : {"0", "-1", "1s", "nan", "inf", "1e999"}) {
        EXPECT_THAT(refusalOf({"estimate", "8", "--seconds", seconds}), HasSubstr("above 0"));
    }
    EXPECT_THAT(refusalOf({"estimate", "8", "--samples", "0"}), HasSubstr("from 1 up"));
    EXPECT_THAT(refusalOf({"estimate", "8", "--samples", "9", "--seconds", "1"}),
                HasSubstr("--samples"));
}

TEST_F(ExplainCommand, KeepsOnlyWhatIsToBlame) {
    const Outcome outcome = runCli({"explain", "-"}, "4\n*..*\n****\n**.*\n****\n");
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "4\n*..*\n****\n****\n****\n");
}

TEST_F(ExplainCommand, NotesThePlainReason) {
    const Outcome size = runCli({"explain", "2", "--block", "1,1"});
    EXPECT_EQ(size.out, "2\n**\n**\n");
    EXPECT_THAT(size.err, HasSubstr("no board of this size"));
    EXPECT_THAT(runCli({"explain", "-"}, "4\nQ***\n**..\n****\n****\n").err,
                HasSubstr("no queen can stand in row 2, given the pin at 1,1"));
}

TEST_F(ExplainCommand, SaysWhenThereIsASolutionAndKeepsTheOldFile) {
    putFile("why.in", "old");
    const Outcome outcome = runCli({"explain", "8", "-o", "why.in"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("8: it has a solution"));
    EXPECT_EQ(contentOf("why.in"), "old");

    const Outcome some = runCli({"explain", "1..2"});
    EXPECT_EQ(some.status, 1);
    EXPECT_EQ(some.out, "2\n**\n**\n");
}

TEST(Help, HasExamplesOfEstimateAndExplain) {
    for (const std::string command : {"estimate", "explain"}) {
        EXPECT_THAT(outputOf({command, "--help"}),
                    HasSubstr("Examples:\n  bitqueens-cli " + command));
    }
}

}  // namespace
}  // namespace bitqueens::test
