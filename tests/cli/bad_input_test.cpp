#include "cli/cli_fixture.h"
#include "io/board_loader.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;
using BadInput = InScratchFolder;

// Counting 30 would never end, so each test that names it shows that nothing was counted.

TEST_F(BadInput, IsAllReportedBeforeAnythingIsCounted) {
    putFile("short.in", "4\n****\n***\n****\n****\n");
    putFile("empty.in", "");
    putFile("old.out", "old");
    const std::string message = refusalOf({"count", "30", "short.in", "empty.in", "gone.in", "65",
                                           "-3", "9..4", "--threads", "0", "-o", "old.out"});
    for (const char* part :
         {"short.in, line 3: the row '***' has 3 squares; a board of size 4 needs 4",
          "empty.in: the file is empty", "gone.in: no such file", "65: sizes run from 1 to 64",
          "-3: sizes run", "9..4: sizes run", "--threads '0': expected a number"}) {
        EXPECT_THAT(message, HasSubstr(part));
    }
    EXPECT_EQ(contentOf("old.out"), "old");
    EXPECT_EQ(filesIn("."), (Names{"empty.in", "old.out", "short.in"}));
}

TEST_F(BadInput, InAFileNamesItsLineAndCause) {
    const auto refusal = [](const std::string& text) { return refusalOf({"show", "-"}, text); };
    EXPECT_THAT(refusal("3\n***\n"), HasSubstr("stdin, line 3: the board ends after 1 row;"));
    EXPECT_THAT(refusal("1\n*\n*\n"), HasSubstr("line 3: the row '*' is one too many"));
    EXPECT_THAT(refusal("\n99\n"), HasSubstr("line 2: '99' is not a board size"));
    EXPECT_THAT(refusal("eight\n"), HasSubstr("line 1: found 'eight' where a size should be"));
    EXPECT_THAT(refusal("2\nox\nxo\n"), HasSubstr("--blocked-char"));
    EXPECT_THAT(refusal("1\n\x81"),
                HasSubstr("line 2: the row is not valid UTF-8; save the file again as UTF-8"));
    EXPECT_THAT(
        refusal("4 1\n4 0\n"),
        HasSubstr(
            "line 2: the square '4 0' is off the board; here rows and columns run from 0 to 3"));
    EXPECT_THAT(refusal("\x01\x02"), HasSubstr("binary"));
}

TEST_F(BadInput, OnTheCommandLineNamesItsCause) {
    putFile("a/x.in", "30");
    putFile("b/x.in", "30");
    putFile("c/x.out", "30");
    const std::vector<std::pair<std::vector<std::string>, std::string>> cases{
        {{}, "no command given"},
        {{"8"}, "'8' is not a command"},
        {{"count"}, "count needs a BOARD"},
        {{"count", "--bogus"}, "--bogus is not an option of count"},
        {{"count", "30", "-o", "--unique"}, "-o is missing its value"},
        {{"count", "30", "--format"}, "--format is missing its value"},
        {{"count", "30", "-o", "x", "--output=y"}, "-o is given more than once"},
        {{"--format", "csv", "count", "30"}, "the command comes first"},
        {{"heat", "30", "-o", "h.PNG"}, "bitqueens BOARD --export"},
        {{"heat", "30", "--seconds", "1"}, "--seconds needs --estimate"},
        {{"random", "8"}, "random needs --percent P"},
        {{"random", "8", "--percent", "101"}, "from 0 to 100"},
        {{"count", "30", "--queen-char", "x", "--blocked-char", "x"}, "the same characters"},
        {{"count", "30", "--all"}, "--all"},
        {{"count", "30", "--format", "xml"}, "text, csv, json, markdown, cases, tsv or latex"},
        {{"count", "30", "--method", "fast"}, "auto, plain, batch, halves or tightest"},
        {{"count", "30", "--block", "0,1"}, "each from 1"},
        {{"count", "30", "--pin", "1,2,3"}, "such as 2,3"},
        {{"count", "30", "4", "--block", "5,1"}, "on board 4, rows and columns run from 1 to 4"},
        {{"count", "30", "--block", "1,1", "--pin", "1,1"}, "already blocked"},
        {{"count", "30", "--blocked-char", ""}, "--blocked-char"},
        {{"count", "30", "-o", "no/x.out"}, "its folder does not exist"},
        {{"count", "30", "-o", "a"}, "a: cannot write it"},
        {{"count", "30", "-o", "x", "--out-dir", "a"}, "cannot go with"},
        {{"count", "30", "--out-dir", "a/x.in"}, "needs a folder"},
        {{"count", "a", "b", "--out-dir", "out"}, "would both be written to"},
        {{"count", "c/x.out", "--out-dir", "c"}, "would replace it"},
        {{"count", "a/x.in", "-o", "./a/x.in"}, "both an input and the output"},
        {{"count", "c"}, "holds no board file"},
        {{"solve", "8", "--limit", "-1"}, "from 1 up"},
        {{"solve", "8", "--limit", "99999999999999999999"}, "from 1 up"},
        {{"solve", "8", "--limit", "2", "--all"}, "cannot go with"},
        {{"trace", "8", "--bit0", "up"}, "left or right"},
    };
    for (const auto& [arguments, cause] : cases)
        EXPECT_THAT(refusalOf(arguments), HasSubstr(cause));
    EXPECT_EQ(filesIn("."), (Names{"a", "b", "c"}));
}

TEST(AnswerFiles, ClashWhereNamesIgnoreCase) {
    const std::vector<std::filesystem::path> sources{"one/A.in", "two/a.in"};
    EXPECT_THAT(planAnswerFiles("out", sources, true)[1].clash, HasSubstr("would both be written"));
    const std::vector<AnswerFile> apart = planAnswerFiles("out", sources, false);
    EXPECT_EQ(apart[0].path.filename(), "A.out");
    EXPECT_EQ(apart[1].clash, "");
}

TEST(Help, HasExamplesForEveryCommand) {
    for (const std::string command : {"count", "trace", "solve", "show"}) {
        EXPECT_THAT(outputOf({"--help"}), HasSubstr("\n  " + command + ' '));
        EXPECT_EQ(outputOf({"help", command}), outputOf({command, "--help"}));
        EXPECT_THAT(outputOf({command, "--help"}),
                    HasSubstr("Examples:\n  bitqueens-cli " + command));
    }
    EXPECT_THAT(outputOf({"--version"}), testing::StartsWith("bitqueens-cli "));
}

}  // namespace
}  // namespace bitqueens::test
