#include <nlohmann/json.hpp>

#include "cli/cli_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(HeatCommand, PrintsARowOfNumbersForEachRow) {
    const std::string four = "0 1 1 0\n1 0 0 1\n1 0 0 1\n0 1 1 0\n";
    for (const std::string method : {"auto", "plain", "batch", "halves", "tightest"}) {
        EXPECT_EQ(outputOf({"heat", "4", "--method", method, "--threads", "2"}), four);
    }
    EXPECT_EQ(outputOf({"heat", "4", "--pin", "1,2"}), "0 1 0 0\n0 0 0 1\n1 0 0 0\n0 0 1 0\n");
}

TEST(HeatCommand, WritesAGridOfBareFigures) {
    const auto grid = [](const char* sizes, const char* format) {
        return outputOf({"heat", sizes, "--grid", "--format", format});
    };
    EXPECT_EQ(grid("4", "csv"), "0,1,1,0\n1,0,0,1\n1,0,0,1\n0,1,1,0\n");
    EXPECT_EQ(grid("4", "text"), outputOf({"heat", "4"}));
    EXPECT_THAT(grid("4", "tsv"), StartsWith("0\t1\t1\t0\n"));
    EXPECT_EQ(grid("1", "json"), "[\n  [1]\n]\n");
    EXPECT_EQ(grid("1", "latex"), "\\begin{tabular}{l}\n1 \\\\\n\\end{tabular}\n");
    EXPECT_EQ(grid("1", "markdown"), "|  |\n| --- |\n| 1 |\n");
    EXPECT_THAT(runCli({"heat", "1", "4", "--grid", "--format", "latex"}).out,
                StartsWith("\\begin{tabular}{llll}\n1 \\\\\n0 & 1 & 1 & 0 \\\\\n"));
}

TEST(HeatCommand, WritesEveryFormat) {
    EXPECT_EQ(outputOf({"heat", "1..2", "--format", "cases"}),
              "Case 1: 1\nCase 2: 0 0\nCase 2: 0 0\n");
    EXPECT_THAT(outputOf({"heat", "4", "--format", "csv"}),
                StartsWith("board,row,column,solutions\n4,1,1,0\n4,1,2,1\n"));
    EXPECT_THAT(outputOf({"heat", "4", "--format", "markdown"}), HasSubstr("| 4 | 1 | 2 | 1 |\n"));
    const auto squares = nlohmann::json::parse(outputOf({"heat", "8", "--format", "json"}));
    ASSERT_EQ(squares.size(), 64U);
    EXPECT_EQ(squares[3],
              nlohmann::json::parse(R"({"board":"8","row":1,"column":4,"solutions":18})"));
}

TEST(HeatCommand, NotesWhyABoardIsCold) {
    const Outcome outcome = runCli({"heat", "4", "--pin", "1,1", "--pin", "2,2"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, "0 0 0 0\n0 0 0 0\n0 0 0 0\n0 0 0 0\n");
    EXPECT_THAT(outcome.err, HasSubstr("attack"));
}

TEST(UniqueOption, CountsClassesUnderTheBoardsOwnSymmetries) {
    EXPECT_EQ(outputOf({"count", "4..8", "--unique"}), "1\n2\n1\n6\n12\n");
    // Only the mirror in one diagonal is left, and it pairs the 88 solutions.
    EXPECT_EQ(outputOf({"count", "8", "--unique", "--block", "1,1"}), "44\n");
    EXPECT_EQ(outputOf({"count", "8", "--unique", "--block", "1,2"}), "84\n");
}

TEST(UniqueOption, CannotGoWithAPart) {
    EXPECT_THAT(refusalOf({"count", "8", "--unique", "--part", "1/2"}), HasSubstr("--part"));
}

}  // namespace
}  // namespace bitqueens::test
