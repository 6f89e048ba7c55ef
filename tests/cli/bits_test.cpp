#include <nlohmann/json.hpp>

#include "cli/cli_fixture.h"
#include "cli/program.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;

class BitsCommand : public InScratchFolder {};

TEST_F(BitsCommand, PrintsALineForEachOperator) {
    EXPECT_EQ(outputOf({"bits", "x & -x", "x=108"}),
              "1    10010100  -x is -108\n2    00000100  x & -x is 4\n");
}

TEST_F(BitsCommand, ATableHasEachValueInItsOwnTypeAndARowForAnAssignment) {
    const auto rows =
        nlohmann::json::parse(outputOf({"bits", "y = x;\ny = ~y;", "x=0b101", "--format", "json"}));
    EXPECT_EQ(rows, nlohmann::json::parse(R"([
        {"step": 1, "line": 1, "expression": "y = x", "value": 5, "bits": "00000101"},
        {"step": 2, "line": 2, "expression": "~y", "value": -6, "bits": "11111010"},
        {"step": 3, "line": 2, "expression": "y = ~y", "value": 250, "bits": "11111010"}])"));
    EXPECT_THAT(outputOf({"bits", "~x", "x=0", "--type", "uint64", "--format", "csv"}),
                HasSubstr(",18446744073709551615,"));
}

TEST_F(BitsCommand, CodeMayStartWithAMinus) {
    EXPECT_THAT(outputOf({"bits", "-x & x", "x=12"}), HasSubstr("-x & x is 4"));
    EXPECT_THAT(outputOf({"bits", "--type", "int8", "--x", "x=-3"}), HasSubstr("is -4"));
    EXPECT_THAT(refusalOf({"bits", "--typo", "x"}), HasSubstr("--typo is not an option"));
}

TEST_F(BitsCommand, AStarIsNoWildcard) {
    putFile("xy", "");
    const std::vector<std::string> arguments{"bits", "x*y"};
    EXPECT_EQ(cli::expandWildcards(arguments), arguments);
}

TEST_F(BitsCommand, NamesWhatIsWrongWithTheInputs) {
    EXPECT_THAT(refusalOf({"bits"}), HasSubstr("needs CODE"));
    EXPECT_THAT(refusalOf({"bits", "x & y", "x=1"}), HasSubstr("y is read before it is set"));
    EXPECT_THAT(refusalOf({"bits", "~x", "x=1", "z=1"}), HasSubstr("no input called z"));
    EXPECT_THAT(refusalOf({"bits", "~x", "x=256"}), HasSubstr("fits uint8"));
    EXPECT_THAT(refusalOf({"bits", "~x", "x=1", "x=2"}), HasSubstr("more than once"));
    EXPECT_THAT(refusalOf({"bits", "x", "&", "y"}), HasSubstr("one pair of quotes"));
    EXPECT_THAT(refusalOf({"bits", "x = 1;\nx &"}), HasSubstr("line 2: "));
}

TEST_F(BitsCommand, WhatIsUndefinedOrEndlessIsNamedAndReplacesNoFile) {
    putFile("steps.csv", "old");
    EXPECT_THAT(refusalOf({"bits", "x + 1", "x=2147483647", "--type", "int32", "-o", "steps.csv"}),
                HasSubstr("x + 1"));
    EXPECT_EQ(contentOf("steps.csv"), "old");
    const Outcome endless = runCli({"bits", "while (x) x |= 1;", "x=1"});
    EXPECT_EQ(endless.status, 2);
    EXPECT_THAT(endless.err, HasSubstr("10"));
}

}  // namespace
}  // namespace bitqueens::test
