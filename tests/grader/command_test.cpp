#include <nlohmann/json.hpp>

#include "board_io/board_file.h"
#include "grader/check_fixture.h"
#include "support/oracle.h"

namespace bitqueens::test {
namespace {

using check::programThat;
using testing::HasSubstr;
using testing::StartsWith;

using CheckCommand = InScratchFolder;
using TestsCommand = InScratchFolder;

TEST_F(CheckCommand, PrintsALineForEachAndWarnsOnce) {
    const std::string crashes = programThat("crashes");
    const std::string right = programThat("right");
    const Outcome outcome = runCli({"check", crashes, right, "--max-size", "4"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, StartsWith(crashes + ": crashed: it uses memory that is not its own"));
    EXPECT_THAT(outcome.out, testing::EndsWith("]\n" + right + ": right\n"));
    EXPECT_EQ(outcome.err,
              "bitqueens-cli: note: the programs run with your own rights; this is no sandbox\n");
}

TEST_F(CheckCommand, NamesTheWorkInAFolderThatItDoesNotCheck) {
    programThat("right");
    std::filesystem::create_directory("wang");
    putFile("li.pas", "begin end.");
    const Outcome outcome = runCli({"check", ".", "--max-size", "1"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_THAT(outcome.err, HasSubstr("li.pas: note: not checked"));
    EXPECT_THAT(outcome.err, HasSubstr("wang: note: not checked"));
}

TEST_F(CheckCommand, TakesAnyNameAsText) {
    const std::string name = programThat("张三 $(echo a) & %PATH%; 'b'");
    const Outcome outcome = runCli({"check", name, "--max-size", "1"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, name + ": right\n");
}

TEST_F(CheckCommand, ATableHoldsTheFailingInput) {
    const Outcome outcome =
        runCli({"check", programThat("ignores-blocks"), "--max-size", "6", "--format", "json"});
    const auto row = nlohmann::json::parse(outcome.out).at(0);
    EXPECT_EQ(row["verdict"], "wrong");
    EXPECT_EQ(row["input"], "1\n.\n");
    EXPECT_EQ(row["expected"], 0);
    EXPECT_EQ(row["got"], 1);
    EXPECT_EQ(row["cause"], "it ignores the blocked squares");
}

TEST_F(CheckCommand, MarksAClass) {
    putFile("tests/1.in", "4\n****\n****\n****\n****\n");
    putFile("tests/2.in", "4\n*.**\n****\n****\n****\n");
    putFile("tests/2.out", "7\n");
    putFile("class/notes.txt", "not a program");
    programThat("class/1-right");
    programThat("class/2-ignores-blocks");
    const Outcome outcome = runCli({"check", "class", "--tests", "tests", "-o", "marks.csv"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.err, HasSubstr("2.out: note: this is not the board's count"));
    const std::string marks = contentOf("marks.csv");
    EXPECT_THAT(marks, StartsWith("program,verdict,size,input,expected,got,passed,tests,cause"));
    EXPECT_THAT(marks, HasSubstr(",right,,,,,2,2,"));
    EXPECT_THAT(marks, HasSubstr("\",1,2,1,2,it counts too many"));
}

TEST_F(CheckCommand, RefusesBadUseBeforeAnythingRuns) {
    const std::string program = programThat("leaves-child");
    putFile("a.cpp", "int main() {}");
    putFile("docs/a.txt", "");
    putFile("pinned/1.in", "1\nQ\n");
    const std::vector<std::pair<std::vector<std::string>, std::string>> refusals{
        {{"missing.cpp"}, "missing.cpp: cannot read it"},
        {{"docs/a.txt"}, "not a program"},
        {{"docs"}, "the folder holds no .cpp"},
        {{"a.cpp", "--compiler", "no-such-compiler"}, "no-such-compiler: no such compiler"},
        {{"a.cpp", "-o", "a.cpp"}, "both a program and the output"},
        {{"--tests", "docs"}, "holds no .in file"},
        {{"--tests", "pinned"}, "it has a pinned queen"},
        {{"--max-size", "17"}, "from 1 to 16"},
        {{"--time-limit", "0"}, "above 0"}};
    for (auto [arguments, message] : refusals) {
        arguments.insert(arguments.begin(), {"check", program});
        EXPECT_THAT(refusalOf(arguments), HasSubstr(message));
    }
    EXPECT_FALSE(std::filesystem::exists(program + ".child"));
}

TEST_F(CheckCommand, BlamesABrokenCompilerAndNotTheProgram) {
    putFile("a.cpp", "int main() {}");
    EXPECT_THAT(refusalOf({"check", "a.cpp", "--compiler", "./" + programThat("compiler")}),
                HasSubstr("it fails even on a program that is right"));
}

TEST_F(TestsCommand, WritesRightAnswersAndRepeatsBySeed) {
    for (const auto& [folder, seed] : {std::pair("a", "5"), {"b", "5"}, {"c", "6"}}) {
        outputOf(
            {"tests", "--out-dir", folder, "--sizes", "5..7", "--boards", "6", "--seed", seed});
    }
    EXPECT_EQ(filesIn("a").size(), 12);
    for (const std::string number : {"1", "2", "3", "4", "5", "6"}) {
        const std::string input = contentOf("a/" + number + ".in");
        const Board board = std::get<std::vector<ReadBoard>>(readBoards(input)).at(0).board;
        EXPECT_EQ(std::stoull(contentOf("a/" + number + ".out")), solveBySquares(board).size());
        EXPECT_EQ(input, contentOf("b/" + number + ".in"));
    }
    EXPECT_NE(contentOf("a/6.in"), contentOf("c/6.in"));
}

TEST_F(TestsCommand, TheOpenTaskHasOneForEachSize) {
    outputOf({"tests", "--out-dir", "t", "--task", "open", "--sizes", "7..8"});
    EXPECT_EQ(filesIn("t"), (Names{"1.in", "1.out", "2.in", "2.out"}));
    EXPECT_EQ(contentOf("t/2.in"), "8\n");
    EXPECT_EQ(contentOf("t/2.out"), "92\n");
}

TEST_F(TestsCommand, ReplacesNothingUnlessForced) {
    std::vector<std::string> arguments{"tests", "--out-dir", "t",   "--task",
                                       "open",  "--sizes",   "7..8"};
    putFile("t/2.in", "9\n");
    EXPECT_THAT(refusalOf(arguments), HasSubstr("2.in would be replaced, so nothing was written"));
    EXPECT_EQ(filesIn("t"), Names{"2.in"});
    EXPECT_EQ(contentOf("t/2.in"), "9\n");

    arguments.emplace_back("--force");
    outputOf(arguments);
    EXPECT_EQ(contentOf("t/2.in"), "8\n");
    // The same set again changes nothing.
    arguments.pop_back();
    outputOf(arguments);
}

TEST_F(TestsCommand, WritesNothingIfOneFileCannotBeWritten) {
    putFile("t/2.out/kept", "");
    EXPECT_THAT(
        refusalOf({"tests", "--out-dir", "t", "--task", "open", "--sizes", "7..8", "--force"}),
        HasSubstr("2.out"));
    EXPECT_FALSE(std::filesystem::exists("t/1.in"));
}

TEST_F(TestsCommand, SaysWhatItCannotDo) {
    EXPECT_THAT(refusalOf({"tests"}), HasSubstr("--out-dir"));
    EXPECT_THAT(refusalOf({"tests", "--out-dir", "t", "--sizes", "2..3"}),
                HasSubstr("no board of size 2 or 3 has a solution"));
    EXPECT_THAT(runCli({"tests", "--out-dir", "t", "--sizes", "4", "--boards", "1"}).err,
                HasSubstr("give more --boards"));
}

}  // namespace
}  // namespace bitqueens::test
