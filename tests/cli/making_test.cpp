#include <nlohmann/json.hpp>

#include "cli/cli_fixture.h"

namespace bitqueens::test {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::StartsWith;

using MakingCommands = InScratchFolder;

TEST_F(MakingCommands, APuzzleIsABoardFileWithOneSolution) {
    EXPECT_EQ(outputOf({"count", "-"}, runCli({"puzzle", "1", "4..6"}).out), "1\n1\n1\n1\n");
    const std::string puzzle = outputOf({"puzzle", "9", "--seed", "7"});
    EXPECT_EQ(outputOf({"puzzle", "9", "--seed", "7"}), puzzle);
    EXPECT_NE(outputOf({"puzzle", "9", "--seed", "8"}), puzzle);
}

TEST_F(MakingCommands, DensityWritesEveryFormat) {
    EXPECT_EQ(outputOf({"density", "4", "--step", "100", "--boards", "3"}),
              "size percent_blocked blocked mean_solutions share_solvable boards\n"
              "4 0 0 2 1 3\n4 100 16 0 0 3\n");
    EXPECT_EQ(outputOf({"density", "4..5", "-o", "table.csv"}), "");
    EXPECT_THAT(contentOf("table.csv"), EndsWith("\n5,100,25,0,0,200\n"));
    EXPECT_THAT(outputOf({"density", "4", "--format", "markdown"}), HasSubstr("| 4 | 0 | 0 | 2 |"));
    EXPECT_THAT(outputOf({"density", "4", "--format", "cases"}), StartsWith("Case 1: 4 0 0 2 1"));

    const auto rows = nlohmann::json::parse(outputOf({"density", "8", "--format", "json"}));
    ASSERT_EQ(rows.size(), 21);
    EXPECT_EQ(rows[0]["mean_solutions"], 92);
    EXPECT_NEAR(rows[9]["share_solvable"].get<double>(), 0.4, 0.2);
    EXPECT_NE(outputOf({"density", "6", "--seed", "2"}), outputOf({"density", "6"}));
}

// People pass seeds on, so no platform and no later version may read one differently.
TEST_F(MakingCommands, ASeedKeepsItsMeaning) {
    EXPECT_EQ(outputOf({"puzzle", "6", "--seed", "7"}),
              "6\n******\n******\n*.**.*\n******\n**.***\n******\n");
    EXPECT_THAT(outputOf({"density", "6", "--step", "20", "--boards", "10", "--seed", "7"}),
                HasSubstr("\n6 20 7 0.9 0.7 10\n6 40 14 0.3 0.2 10\n"));
}

TEST_F(MakingCommands, BadUseIsNamed) {
    EXPECT_THAT(refusalOf({"puzzle", "3"}), HasSubstr("no board of size 3 has a solution"));
    EXPECT_THAT(refusalOf({"puzzle", "8", "--pin", "1,1"}), HasSubstr("only a size"));
    EXPECT_THAT(refusalOf({"puzzle", "8", "--seed", "x"}), HasSubstr("--seed 'x'"));
    EXPECT_THAT(refusalOf({"density", "17"}), HasSubstr("up to 16"));
    EXPECT_THAT(refusalOf({"density", "8", "--block", "1,1"}), HasSubstr("only a size"));
    EXPECT_THAT(refusalOf({"density", "8", "--step", "0"}), HasSubstr("from 1 to 100"));
    EXPECT_THAT(refusalOf({"density", "8", "--boards", "many"}), HasSubstr("--boards 'many'"));
}

}  // namespace
}  // namespace bitqueens::test
