// solve, trace and show.
#include <nlohmann/json.hpp>

#include <algorithm>

#include "board_io/board_file.h"
#include "cli/cli_fixture.h"
#include "io/table_writer.h"
#include "support/oracle.h"
#include "support/public_data.h"
#include "support/random_boards.h"

namespace bitqueens::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;

TEST(Solve, PrintsTheFirstOrMoreInLexicographicOrder) {
    EXPECT_EQ(outputOf({"solve", "4"}), "2 4 1 3\n");
    EXPECT_EQ(outputOf({"solve", "4", "--all"}), "2 4 1 3\n3 1 4 2\n");
    EXPECT_EQ(outputOf({"solve", "8", "--limit", "2"}), "1 5 8 6 3 7 2 4\n1 6 8 3 7 4 2 5\n");
    EXPECT_EQ(outputOf({"solve", "4", "--format", "csv"}), "board,columns\n4,2 4 1 3\n");
}

TEST(Solve, ExitsWithOneOnlyIfItFindsNone) {
    const Outcome none = runCli({"solve", "3", "--format", "json"});
    EXPECT_EQ(none.status, 1);
    EXPECT_EQ(none.out, "[]\n");
    EXPECT_THAT(none.err, HasSubstr("3: no solution"));

    const Outcome some = runCli({"solve", "3..4", "--format", "cases"});
    EXPECT_EQ(some.status, 0);
    EXPECT_EQ(some.out, "Case 2: 2 4 1 3\n");

    EXPECT_EQ(runCli({"solve", "64", "--pin", "63,1", "--pin", "64,2"}).status, 1);
}

TEST(Solve, AgreesWithTheSquareBySquareSolver) {
    forRandomBoards(60, [](const Board& board, Random&) {
        std::string expected;
        for (const auto& solution : solveBySquares(board)) {
            Numbers columns;
            for (const int column : solution) columns.push_back(column + 1);
            expected += spaced(columns) + '\n';
        }
        const Outcome outcome = runCli({"solve", "-", "--all"}, writeBoard(board));
        EXPECT_EQ(outcome.out, expected);
        EXPECT_EQ(outcome.status, expected.empty() ? 1 : 0);
    });
}

TEST(Solve, FindsThePublishedFirstSolutions) {
    const auto solutions = published("first-solution");
    ASSERT_FALSE(solutions.empty());
    for (const auto& [n, columns] : solutions) {
        EXPECT_EQ(runCli({"solve", std::to_string(n)}).out,
                  columns[0] == 0 ? "" : spaced(columns) + '\n');
    }
}

TEST(Trace, SummarisesTheCallsAtEachDepth) {
    EXPECT_EQ(outputOf({"trace", "3..4", "--summary"}), "1 3 2 0\n1 4 6 4 2\n");
}

TEST(Trace, SummaryEqualsThePublishedOne) {
    const auto calls = published("calls-by-depth");
    for (int n = 1; n <= 11; ++n) {
        EXPECT_EQ(outputOf({"trace", std::to_string(n), "--summary"}), spaced(calls.at(n)) + '\n');
    }
}

TEST(Trace, PrintsOneLineAStepUpToItsLimit) {
    const std::string lines = outputOf({"trace", "4", "--limit", "11"});
    EXPECT_EQ(std::ranges::count(lines, '\n'), 11);
    EXPECT_THAT(lines, EndsWith("11    k=0 row=0000 ld=0000 rd=0000 pos=1111 p=0001  "
                                "lowest-bit  1111 & 0001 = 0001\n"));
    EXPECT_THAT(outputOf({"trace", "1"}), EndsWith("finish\n"));
}

TEST(Trace, KeepsEachBitInItsColumnInEitherOrder) {
    const auto firstMove = [](const std::string& side) {
        return outputOf({"trace", "4", "--block", "1,1", "--bit0", side, "--limit", "19"});
    };
    EXPECT_THAT(firstMove("right"), HasSubstr("pos=0111"));
    EXPECT_THAT(firstMove("right"), HasSubstr("k=1 row=0001 ld=0010 rd=0000"));
    EXPECT_THAT(firstMove("left"), HasSubstr("pos=0111"));
    EXPECT_THAT(firstMove("left"), HasSubstr("k=1 row=0100 ld=0010 rd=1000"));
}

TEST(Trace, AsJsonCountsEverySolution) {
    const auto steps = nlohmann::json::parse(outputOf({"trace", "4", "--format", "json"}));
    EXPECT_EQ(std::count_if(steps.begin(), steps.end(),
                            [](const auto& step) { return step.at("instruction") == "count"; }),
              2);
    EXPECT_EQ(steps.back().at("step"), steps.size());
}

TEST(Show, PrintsTheBoardAsItWasUnderstood) {
    EXPECT_EQ(outputOf({"show", "-", "--blocked-char", "#", "--pin", "2,1"}, "2\r\n .#\r\n .."),
              "2\n*.\nQ*\n");
    EXPECT_EQ(outputOf({"show", "1..2"}), "1\n*\n2\n**\n**\n");
    EXPECT_EQ(outputOf({"show", "2", "--block", "1,1", "--format", "csv"}),
              "board,row,squares\n2,1,.*\n2,2,**\n");
}

}  // namespace
}  // namespace bitqueens::test
