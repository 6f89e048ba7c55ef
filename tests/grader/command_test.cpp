#include <nlohmann/json.hpp>

#include "board_io/board_file.h"
#include "grader/check_fixture.h"
#include "support/oracle.h"

namespace bitqueens::test {
namespace {

using check::programThat;
using check::runCheckCommand;
using testing::HasSubstr;
using testing::StartsWith;

using CheckCommand = InScratchFolder;
using TestsCommand = InScratchFolder;

TEST_F(CheckCommand, PrintsALineForEach) {
    const std::string crashes = programThat("crashes");
    const std::string right = programThat("right");
    const Outcome outcome = runCheckCommand({crashes, right, "--max-size", "4"});
    EXPECT_EQ(outcome.status, 1);
    EXPECT_THAT(outcome.out, StartsWith(crashes + ": crashed: it uses memory that is not its own"));
    EXPECT_THAT(outcome.out, testing::EndsWith("]\n" + right + ": right\n"));
}

TEST_F(CheckCommand, GivesEveryStudentARow) {
    putFile("class/1/week/Debug/notes.txt", "");
    programThat("class/1/week/Debug/right");
    putFile("class/2/absent.txt", "");
    putFile("class/3/queens.cpp.txt", "");
    putFile("class/10/queens.rb", "");
    const std::string folder = utf8Of(std::filesystem::absolute("class"));
    for (std::vector<std::string> arguments : std::vector<std::vector<std::string>>{
             {folder}, {folder + "/1", folder + "/2", folder + "/3", folder + "/10"}}) {
        arguments.insert(arguments.end(), {"--max-size", "1", "--format", "json"});
        const Outcome outcome = runCheckCommand(arguments);
        EXPECT_EQ(outcome.status, 1);
        std::vector<std::string> rows;
        for (const auto& row : nlohmann::json::parse(outcome.out)) {
            EXPECT_FALSE(check::isFullPath(pathFromUtf8(row["program"].get<std::string>())));
            rows.push_back(row["student"].get<std::string>() + ' ' +
                           row["verdict"].get<std::string>() + ' ' +
                           row["cause"].get<std::string>());
        }
        EXPECT_THAT(rows, testing::ElementsAre("1 right ", "2 not-checked no program was handed in",
                                               StartsWith("3 not-checked its name ends in .txt"),
                                               StartsWith("10 not-checked .rb is not a language")));
    }
    EXPECT_EQ(runCheckCommand({"class/2", "class/3"}).status, 2);
}

TEST_F(CheckCommand, TakesTestsUnderEachUsualName) {
    for (const char* name : {"1.in", "2.in", "input3.txt"})
        putFile(std::string("t/") + name, "1\n*\n");
    const std::string program = programThat("right");
    for (const std::string name : {"1.out", "2.ans", "output3.txt"}) {
        putFile("t/" + name, "0\n");
        EXPECT_THAT(refusalOf({"check", program, "--tests", "t"}),
                    HasSubstr(name + ": this is not the chosen task's answer, which is 1"));
        putFile("t/" + name, "1\n");
    }
    EXPECT_THAT(runCheckCommand({program, "--tests", "t"}).out, HasSubstr("passes 3 of 3"));
}

TEST_F(CheckCommand, NamesTheTaskThatForeignTestsFit) {
    const std::string program = programThat("right");
    putFile("uva/1.in", "4\n.*..\n....\n....\n....\n");
    putFile("uva/1.out", "1\n");
    putFile("hdu/1.in", "8\n5\n0\n");
    putFile("hdu/1.out", "92\n10\n");
    for (const std::string task : {"uva", "hdu"}) {
        EXPECT_THAT(refusalOf({"check", program, "--tests", task}),
                    HasSubstr("fit --task " + task));
    }
}

TEST_F(CheckCommand, TakesAnyNameAsText) {
    const std::string name = programThat("张三 $(echo a) & %PATH%; 'b'");
    const Outcome outcome = runCheckCommand({name, "--max-size", "1"});
    EXPECT_EQ(outcome.status, 0);
    EXPECT_EQ(outcome.out, name + ": right\n");
}

TEST_F(CheckCommand, ATableHoldsTheFailingInput) {
    const Outcome outcome =
        runCheckCommand({programThat("ignores-blocks"), "--max-size", "6", "--format", "json"});
    const auto row = nlohmann::json::parse(outcome.out).at(0);
    EXPECT_EQ(row["verdict"], "wrong");
    EXPECT_EQ(row["input"], "1\n.\n");
    EXPECT_EQ(row["expected"], 0);
    EXPECT_EQ(row["got"], 1);
    EXPECT_EQ(row["cause"],
              "it ignores the blocked squares; it is right for --task open, as far as size 8");
}

TEST_F(CheckCommand, MarksAClass) {
    putFile("tests/1.in", "4\n****\n****\n****\n****\n");
    putFile("tests/2.in", "4\n*.**\n****\n****\n****\n");
    putFile("tests/2.out", "1\n");
    putFile("class/notes.txt", "not a program");
    programThat("class/1-right");
    programThat("class/2-ignores-blocks");
    const Outcome outcome = runCheckCommand({"class", "--tests", "tests", "-o", "marks.csv"});
    EXPECT_EQ(outcome.status, 1);
    const std::string marks = contentOf("marks.csv");
    EXPECT_THAT(
        marks,
        StartsWith("program,verdict,size,input,expected,got,passed,tests,cause,student,line"));
    EXPECT_THAT(marks, HasSubstr(",right,,,,,2,2,"));
    EXPECT_THAT(marks, HasSubstr("\",1,2,1,2,\"it counts too many"));
}

TEST_F(CheckCommand, RefusesBadUseBeforeAnythingRuns) {
    const std::string program = programThat("right");
    putFile("a.cpp", "int main() {}");
    putFile("docs/a.txt", "");
    putFile("pinned/1.in", "1\nQ\n");
    const std::vector<std::pair<std::vector<std::string>, std::string>> refusals{
        {{"missing.cpp"}, "missing.cpp: cannot read it"},
        {{"--file-name", "../a"}, "a name with no folder"},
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
    EXPECT_THAT(refusalOf({"check", "docs/a.txt"}), HasSubstr("not a program"));
    EXPECT_THAT(refusalOf({"check", "docs"}), HasSubstr("the folder holds no .cpp"));
}

TEST_F(CheckCommand, BlamesABrokenCompilerAndNotTheProgram) {
    putFile("a.cpp", "int main() {}");
    const Outcome outcome = runCheckCommand({"a.cpp", programThat("right"), "--max-size", "1",
                                             "--compiler", "./" + programThat("compiler")});
    EXPECT_THAT(outcome.out,
                StartsWith("a.cpp: not-checked: its compiler or Python fails even on"));
    EXPECT_THAT(outcome.out, testing::EndsWith(": right\n"));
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
