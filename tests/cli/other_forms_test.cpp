// Files of other queens tasks: each is read rightly, or refused with its readings.
#include <algorithm>
#include <array>
#include <random>

#include "cli/cli_fixture.h"

namespace bitqueens::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;
using OtherForms = InScratchFolder;

Outcome countOfText(const std::string& text, std::vector<std::string> options = {}) {
    options.insert(options.begin(), {"count", "-"});
    return runCli(options, text);
}

TEST(OtherTasks, AreRefusedWithTheirLineAndWhatTheyLookLike) {
    const std::vector<std::tuple<std::string, std::string, std::string>> cases{
        {"2\n2 2\n5 3\n", "line 2", "row of numbers"},
        {"3\n2 2\n5 3\n7 1\n", "line 2", "row of numbers"},
        {"8 1 1\n9 2 5\n4 3 1\n", "line 1", "row of numbers"},
        {"4 0 0 3 0\n", "line 1", "row of numbers"},
        {"4 0 2 1 3\n", "line 1", "row of numbers"},
        {"GGGG\nGBBG\nGBYY\nGGYY\n", "line 1", "coloured regions"},
        {"ABCC\nABCD\nABDD\nABBD\n", "line 1", "coloured regions"},
        {"letting n = 5\nletting init = [[1, 1]]\n", "line 2", "'init'"},
        {"0,0,1,0\n0,0,0,0\n0,0,0,0\n0,0,0,0\n", "line 1", "--queen-char '1'"},
        {"[\".Q..\",\n\"...Q\",\n\"Q..\"]", "line 3", "has 3 squares"},
        {"[\".Q..\",\"...Q\",", "line 1", "ends too soon"}};
    for (const auto& [text, line, cause] : cases)
        EXPECT_THAT(refusalOf({"count", "-"}, text), AllOf(HasSubstr(line), HasSubstr(cause)));
}

TEST(OtherTasks, AreReadAsAGridOnceASymbolIsNamed) {
    EXPECT_EQ(countOfText("GGGG\nGBBG\nGBYY\nGGYY\n", {"--blocked-char", "."}).out, "2\n");
    EXPECT_EQ(countOfText("0010\n0000\n0000\n0000\n", {"--queen-char", "1"}).out, "1\n");
    const std::string stars = "*...\n..*.\n.*..\n...*\n";
    EXPECT_THAT(refusalOf({"count", "-"}, stars), HasSubstr("--queen-char '*' --blocked-char '#'"));
    EXPECT_EQ(outputOf({"show", "-", "--queen-char", "*", "--blocked-char", "#"}, stars),
              "4\nQ***\n**Q*\n*Q**\n***Q\n");
}

struct Doubt {
    std::string text;
    int line;
    /// An option, its value, and the counts that it gives.
    std::vector<std::array<std::string, 3>> readings;
};

TEST(AFileInDoubt, IsRefusedWithItsLineAndEachReading) {
    const std::string blocked = "--blocked-char";
    const std::string as = "--read-as";
    const std::vector<Doubt> doubts{
        {"4\n.#..\n....\n....\n....\n", 2, {{blocked, "#", "1\n"}, {blocked, ".", "0\n"}}},
        {"4\n.XXX\nXXXX\nXXXX\nXXXX\n", 2, {{blocked, "X", "0\n"}, {blocked, ".", "2\n"}}},
        {"4\n####\n####\n####\n####\n", 2, {{blocked, "#", "0\n"}, {blocked, ".", "2\n"}}},
        {".*..\n....\n....\n....\n", 1, {{blocked, "*", "1\n"}, {blocked, ".", "0\n"}}},
        {"4\n.*..\n....\n....\n....\n0\n", 2, {{blocked, "*", "1\n"}, {blocked, ".", "0\n"}}},
        {"4\n.***\n***#\n****\n****\n", 3, {{blocked, ".#", "1\n"}, {blocked, ".", "2\n"}}},
        {",*,,\n,,,\n,,,\n,,,\n",
         1,
         {{blocked, " ", "0\n"},
          {blocked, "*", "1\n"},
          {"--queen-char", "*", "1\n"},
          {blocked, ".", "2\n"}}},
        {"4\n.***\n***,\n****\n****\n", 3, {{blocked, ".,", "1\n"}, {blocked, ".", "2\n"}}},
        {"4\n.o*o\no*o*\n*o*o\no*o*\n", 2, {{blocked, ".o", "0\n"}, {blocked, ".", "2\n"}}},
        {"4\n.ooo\nooo@\noooo\noooo\n", 3, {{blocked, ".@", "1\n"}, {blocked, ".", "2\n"}}},
        {"4 1\n2 3\n", 1, {{as, "holes-0", "1\n"}, {as, "holes-1", "2\n"}}},
        {"4 1\n2 4\n", 2, {{as, "holes-1", "1\n"}}},
        {"2\n5\n6\n", 1, {{as, "cases", "10\n4\n"}, {as, "boards", "0\n10\n4\n"}}},
        {"1\n4\n*.**\n****\n****\n****\n", 1, {{as, "cases", "1\n"}, {as, "boards", "1\n1\n"}}},
        {"2\n4\n1\n3\n", 1, {{as, "columns", "1\n"}, {as, "boards", "0\n2\n1\n0\n"}}},
        {"3\n1\n4\n2\n",
         1,
         {{as, "cases", "1\n2\n0\n"}, {as, "columns", "1\n"}, {as, "boards", "0\n1\n2\n0\n"}}},
        {"5\n0\n\n1 2\n", 4, {{as, "boards", "10\n"}}},
        {"2 4 1 3\n3 1 4 2\n2\n", 3, {{as, "boards", "1\n1\n0\n"}}},
        {"5\n[1, 2, 7]\n6\n", 2, {}},
        {"1\n*\n\nalso block 1,1\n", 4, {}},
        {"1\n*\n[[\"Q\"]]\n", 1, {}},
        {"[[\"Q\"]]\n4\n", 2, {}},
        {"letting n = 4 letting blocks = []\nletting init = [[1,2]]", 2, {}}};
    for (const auto& [text, line, readings] : doubts) {
        SCOPED_TRACE(text);
        const std::string message = refusalOf({"count", "-"}, text);
        EXPECT_THAT(message, HasSubstr("line " + std::to_string(line) + ':'));
        EXPECT_EQ(std::ranges::count(message, '\n'), std::ssize(readings) + 1) << message;
        for (const auto& [option, value, counts] : readings) {
            EXPECT_THAT(message, HasSubstr("add " + option + ' ' +
                                           (option == as ? value : '\'' + value + '\'')));
            EXPECT_EQ(countOfText(text, {option, value}).out, counts) << value;
        }
    }
}

TEST(AFileInDoubt, IsNotOneThatHasOnlyOneReading) {
    EXPECT_EQ(outputOf({"count", "-"}, "1\n2\n3\n4\n"), "1\n0\n0\n2\n");
    EXPECT_EQ(outputOf({"count", "-"}, "4 1\n2 3\n0 0\n"), "1\n");
    EXPECT_EQ(outputOf({"count", "-"}, "4 1\n0 1\n"), "1\n");
    EXPECT_EQ(outputOf({"count", "-"}, "2024-05-06\n1\n*\n\nand then some words\n"), "1\n");
    EXPECT_EQ(outputOf({"count", "-"}, "Input: n = 1\nOutput: [[\"Q\"]]\nExplanation: one way\n"),
              "1\n");
    for (const char* reading : {"boards", "cases", "holes-0", "holes-1", "columns"}) {
        EXPECT_EQ(outputOf({"count", "-", "--read-as", reading}, "1\n"), "1\n");
        EXPECT_EQ(outputOf({"count", "-", "--read-as", reading}, "1\n*\n1\n*\n"), "1\n1\n");
    }
}

TEST(AFileInDoubt, IsRefusedIfTheChosenReadingDoesNotFit) {
    EXPECT_THAT(refusalOf({"count", "-", "--read-as", "cases"}, "3\n4\n5\n"),
                HasSubstr("promises 3 cases, but holds 2 boards"));
    EXPECT_THAT(refusalOf({"count", "-", "--read-as", "columns"}, "3\n4\n5\n"),
                HasSubstr("not one solution"));
    EXPECT_THAT(refusalOf({"count", "-", "--read-as", "holes-1"}, "4 1\n0 1\n"),
                HasSubstr("from 1 to 4"));
    EXPECT_THAT(refusalOf({"count", "-", "--queen-char", "K"}, ".K..\n....\n....\n....\n"),
                HasSubstr("dots"));
}

TEST_F(OtherForms, AJudgesOutputsAreNotBoards) {
    putFile("dir/input1.txt", "7\n");
    for (const char* name : {"output1.txt", "Test_1_ans.txt", "expected_output", "1.output"})
        putFile(std::string("dir/") + name, "40\n");
    putFile("dir/way-out.txt", "1\n*\n");
    EXPECT_EQ(outputOf({"count", "dir"}), "40\n1\n");
}

TEST_F(OtherForms, BareNumbersBesideInputsMayBeAnswers) {
    putFile("dir/a.in", "6\n");
    for (const char* command : {"solve", "count"}) {
        putFile("dir/mine.txt", outputOf({command, "dir/a.in"}));
        EXPECT_THAT(refusalOf({"count", "dir"}),
                    AllOf(HasSubstr("mine.txt"), HasSubstr("--read-as boards")));
    }
    EXPECT_EQ(outputOf({"count", "dir", "--read-as", "boards"}), "4\n2\n");
    EXPECT_EQ(outputOf({"count", "dir/mine.txt"}), "2\n");
}

TEST_F(OtherForms, ACheckRefusesATestInDoubt) {
    putFile("tests/1.in", "4\n.#..\n....\n....\n....\n");
    putFile("a.py", "print(1)\n");
    EXPECT_THAT(refusalOf({"check", "a.py", "--tests", "tests"}),
                AllOf(HasSubstr("1.in, line 2"), Not(HasSubstr("--blocked-char"))));
}

TEST(OtherTasks, TablesOfNumbersAreNeverCountedWithoutAWord) {
    std::mt19937 random(16);
    for (int round = 0; round < 1500; ++round) {
        const auto columns = 3 + random() % 6;
        const auto rows = round % 2 == 0 ? columns : 1 + random() % 8;
        const auto limit = std::array{1U, 2U, 3U, 10U, 70U}[random() % 5];
        const char* between = std::array{" ", ",", "\t", "; "}[random() % 4];
        std::string text = random() % 3 == 0 ? std::to_string(rows) + '\n' : "";
        // Each row has a 0, so that none is a list of columns.
        for (std::size_t i = 0; i < rows * columns; ++i) {
            text += i % columns == i / columns % columns ? "0" : std::to_string(random() % limit);
            text += i % columns + 1 < columns ? between : "\n";
        }
        EXPECT_NE(countOfText(text).err, "") << text;
    }
}

TEST(SolutionsAsPins, AreReadFromListsOfColumns) {
    EXPECT_EQ(outputOf({"count", "-"}, outputOf({"solve", "8", "--limit", "8"})),
              "1\n1\n1\n1\n1\n1\n1\n1\n");
    const std::string large = outputOf({"solve", "64", "--any"});
    EXPECT_EQ(outputOf({"solve", "-"}, large), large);
    for (const char* text : {"2 4 1 3", "2,4,1,3\r\n", "[2, 4, 1, 3]\n", "Mine\n2\t4\t1\t3\n"})
        EXPECT_EQ(outputOf({"show", "-"}, text), "4\n*Q**\n***Q\nQ***\n**Q*\n") << text;
    EXPECT_THAT(countOfText("1 2 3 4\n").err, HasSubstr("attack each other"));
}

TEST(SolutionsAsPins, AreReadFromQuotedRows) {
    for (const char* text :
         {R"([[".Q..","...Q","Q...","..Q."],["..Q.","Q...","...Q",".Q.."]])",
          "[\n [\".Q..\",\n  \"...Q\",\n  \"Q...\",\n  \"..Q.\"],\n\n [\"..Q.\",\n  \"Q...\",\n"
          "  \"...Q\",\n  \".Q..\"]\n]\n",
          "['.Q..', '...Q', 'Q...', '..Q.']\r\n['..Q.', 'Q...', '...Q', '.Q..']\r\n",
          R"(输出：[[".Q..","...Q","Q...","..Q."]，["..Q.","Q...","...Q",".Q.."]])"}) {
        EXPECT_EQ(outputOf({"solve", "-"}, text), "2 4 1 3\n3 1 4 2\n") << text;
    }
    EXPECT_EQ(outputOf({"count", "-"}, R"([".Q..","....","....","...."])"), "1\n");
}

TEST(AdviceOnDots, IsAbsentOnCrowdedRandomBoards) {
    for (const char* percent : {"55", "65", "75"}) {
        const Outcome outcome = countOfText(
            outputOf({"random", "5..12", "--percent", percent, "--boards", "20", "--seed", "1"}));
        EXPECT_THAT(outcome.out, HasSubstr("0\n"));
        EXPECT_THAT(outcome.err, Not(HasSubstr("dots")));
    }
}

TEST_F(OtherForms, AFolderInBracketsIsAFolder) {
    putFile("[8]/a.in", "5\n");
    EXPECT_EQ(outputOf({"count", "[8]"}), "10\n");
}

TEST_F(OtherForms, AFoldersOwnTableIsSkippedWithANote) {
    putFile("dir/a.in", "5\n");
    outputOf({"count", "dir", "-o", "dir/counts.csv"});
    EXPECT_EQ(runCli({"count", "dir", "-o", "dir/counts.csv"}).status, 0);
    const Outcome outcome = runCli({"count", "dir"});
    EXPECT_EQ(outcome.out, "10\n");
    EXPECT_THAT(outcome.err, HasSubstr("counts.csv: note: skipped"));
}

TEST_F(OtherForms, SolveNamesTheBoardsThatItLeavesOut) {
    putFile("dir/a.in", "3\n");
    putFile("dir/b.in", "4\n");
    const Outcome outcome = runCli({"solve", "dir"});
    EXPECT_EQ(outcome.out, "2 4 1 3\n");
    EXPECT_THAT(outcome.err, HasSubstr("a.in: no solution"));
}

}  // namespace
}  // namespace bitqueens::test
