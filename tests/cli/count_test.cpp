#include "cli/cli_fixture.h"
#include "cli/progress.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;
using CountCommand = InScratchFolder;

TEST_F(CountCommand, DoesBothContestTasks) {
    EXPECT_EQ(outputOf({"count", dataFile("mathgame.in"), "-o", "mathgame.out"}), "");
    EXPECT_EQ(contentOf("mathgame.out"), "92\n");
    EXPECT_EQ(outputOf({"count", dataFile("queens.in"), "-o", "queens.out"}), "");
    EXPECT_EQ(contentOf("queens.out"), "1\n");
    EXPECT_EQ(filesIn("."), (Names{"mathgame.out", "queens.out"}));
}

TEST_F(CountCommand, GivesTheSameCountWithWindowsLineEnds) {
    putFile("queens.in", "4\r\n**.*\r\n****\r\n****\r\n****\r\n");
    EXPECT_EQ(outputOf({"count", "queens.in"}), "1\n");
}

TEST_F(CountCommand, TakesEveryKindOfBoardInOrder) {
    putFile("boards/b.in", "6");
    putFile("boards/a.txt", "5\n*****\n*****\n*****\n*****\n*****\n");
    putFile("boards/b.out", "4");
    putFile("boards/.hidden", "not a board");
    EXPECT_EQ(outputOf({"count", "8", "1..4", "boards", "-", dataFile("several.in")}, "7"),
              "92\n1\n0\n0\n2\n10\n4\n40\n3\n2\n92\n");
}

TEST_F(CountCommand, BlocksAndPins) {
    EXPECT_EQ(outputOf({"count", "--block", "1,1", "8"}), "88\n");
    EXPECT_EQ(outputOf({"count", "8", "--pin", "5,2", "--pin", "4,4"}), "2\n");
    EXPECT_EQ(outputOf({"count", "-", "--blocked-char", "#"}, "4\n..#.\n....\n....\n...."), "1\n");
}

TEST_F(CountCommand, AgreesByEveryMethod) {
    for (const char* method : {"auto", "plain", "batch", "halves", "tightest"}) {
        EXPECT_EQ(outputOf({"count", "10", "--method", method, "--threads", "3"}), "724\n");
    }
}

TEST_F(CountCommand, PartsAddUpToTheCount) {
    Count total = 0;
    for (const char* part : {"1/3", "2/3", "3/3"}) {
        const Count share = std::stoull(outputOf({"count", "12", "--part", part}));
        EXPECT_GT(share, 0U);
        total += share;
    }
    EXPECT_EQ(total, 14200U);
    EXPECT_EQ(outputOf({"count", "12", "--part", "1/1"}), "14200\n");
}

TEST_F(CountCommand, AnEmptyPartIsNoCauseForANote) {
    const Outcome outcome = runCli({"count", "8", "--pin", "1,1", "--pin", "3,3", "--part", "2/2"});
    EXPECT_EQ(outcome.out, "0\n");
    EXPECT_EQ(outcome.err, "");
}

TEST_F(CountCommand, RefusesAPartThatDoesNotExist) {
    for (const char* part : {"0/3", "4/3", "1/0", "2", "1/", "/2", "1/2/3", "1.5/2", "a/b",
                             "1/99999999999999999999"}) {
        const Outcome outcome = runCli({"count", "8", "--part", part});
        EXPECT_EQ(outcome.status, 2) << part;
        EXPECT_EQ(outcome.out, "") << part;
        EXPECT_THAT(outcome.err, HasSubstr("1 <= I <= M")) << part;
    }
}

TEST_F(CountCommand, TakesItsFormatFromTheExtensionUnlessTold) {
    outputOf({"count", "4..5", "--block", "1,2", "-o", "t.CSV"});
    EXPECT_EQ(contentOf("t.CSV"),
              "board,size,blocked,pinned,solutions,note,squares\n"
              "4,4,1,0,1,,*.**/****/****/****\n"
              "5,5,1,0,8,,*.***/*****/*****/*****/*****\n");
    outputOf({"count", "4..5", "-o", "t.json", "--format", "cases"});
    EXPECT_EQ(contentOf("t.json"), "Case 1: 2\nCase 2: 10\n");
    EXPECT_EQ(outputOf({"count", "4..5", "--format", "cases"}), contentOf("t.json"));
}

TEST_F(CountCommand, ATableSaysWhatItCounts) {
    EXPECT_EQ(outputOf({"count", "8", "--unique", "--format", "csv"}),
              "board,size,blocked,pinned,classes,note,squares\n8,8,0,0,12,,\n");
    EXPECT_EQ(outputOf({"count", "4", "--pin", "1,2", "--part", "1/1", "--format", "csv"}),
              "board,size,blocked,pinned,solutions,note,squares,part\n"
              "4,4,0,1,1,,*Q**/****/****/****,1 of 1\n");
    EXPECT_THAT(outputOf({"count", "8", "--part", "2/3", "--format", "json"}),
                HasSubstr(R"("part":"2 of 3")"));
}

TEST_F(CountCommand, RefusesAnExtensionThatPromisesAnotherFormat) {
    for (const std::string extension :
         {".xlsx", ".XLS", ".ods", ".html", ".pdf", ".jsonl", ".png"}) {
        EXPECT_THAT(refusalOf({"count", "4", "-o", "t" + extension}),
                    HasSubstr("does not write " + extension + " files"));
    }
    EXPECT_EQ(filesIn("."), Names{});
    outputOf({"count", "4", "-o", "t.xls", "--format", "text"});
    EXPECT_EQ(contentOf("t.xls"), "2\n");
}

TEST_F(CountCommand, WritesTsvAndLatexByExtensionOrByName) {
    for (const auto& [file, format] : {std::pair("t.tsv", "tsv"), {"t.tex", "latex"}}) {
        outputOf({"count", "4", "-o", file});
        EXPECT_EQ(contentOf(file), outputOf({"count", "4", "--format", format}));
    }
    EXPECT_EQ(contentOf("t.tsv"),
              "board\tsize\tblocked\tpinned\tsolutions\tnote\tsquares\n4\t4\t0\t0\t2\t\t\n");
    EXPECT_EQ(contentOf("t.tex"), R"(\begin{tabular}{lllllll}
board & size & blocked & pinned & solutions & note & squares \\
\hline
4 & 4 & 0 & 0 & 2 &  &  \\
\end{tabular}
)");
    EXPECT_THAT(refusalOf({"count", "t.tsv"}), HasSubstr("is a table of results"));
}

TEST_F(CountCommand, WritesOneOutForEachIn) {
    putFile("in/a.in", "4\n5\n");
    putFile("in/棋盘.v2.in", "6\n");
    EXPECT_EQ(outputOf({"count", "in", "8", "--out-dir", "new/out"}), "");
    EXPECT_EQ(filesIn("new/out"), (Names{"8.out", "a.out", "棋盘.v2.out"}));
    EXPECT_EQ(contentOf("new/out/a.out"), "2\n10\n");
    EXPECT_EQ(contentOf("new/out/棋盘.v2.out"), "4\n");
}

TEST_F(CountCommand, KeepsAnOutThatHoldsSomethingElseUnlessForced) {
    putFile("out/4.out", "2\n");
    putFile("out/5.out", "the judge's\n");
    const std::string refusal = refusalOf({"count", "4", "5", "6", "--out-dir", "out"});
    EXPECT_THAT(refusal, HasSubstr("5.out: holds something else"));
    EXPECT_THAT(refusal, testing::Not(HasSubstr("4.out")));
    EXPECT_EQ(contentOf("out/5.out"), "the judge's\n");
    EXPECT_EQ(contentOf("out/6.out"), "4\n");
    EXPECT_EQ(outputOf({"count", "5", "--out-dir", "out", "--force"}), "");
    EXPECT_EQ(contentOf("out/5.out"), "10\n");
}

TEST_F(CountCommand, NamesABoardByItsTitleAsPlainText) {
    const std::string file = "<b>One</b> [x]\n4\n5\n";
    EXPECT_THAT(outputOf({"count", "-", "--format", "csv"}, file),
                HasSubstr("\nstdin #1 (<b>One</b> [x]),4,0,0,2,,\nstdin #2,5,"));
    EXPECT_THAT(outputOf({"count", "-", "--format", "markdown"}, file),
                HasSubstr(R"((\<b\>One\</b\> \[x\]))"));
}

TEST_F(CountCommand, RemarksOnAZeroThatLooksLikeAMistake) {
    const Outcome dots = runCli({"count", "-", "--format", "csv"}, "4\n..*.\n....\n....\n....\n");
    EXPECT_EQ(dots.status, 0);
    EXPECT_THAT(dots.out, HasSubstr("--blocked-char"));
    EXPECT_THAT(dots.err, HasSubstr("--blocked-char"));

    const Outcome pins = runCli({"count", "8", "--pin", "1,1", "--pin", "3,3"});
    EXPECT_EQ(pins.status, 0);
    EXPECT_EQ(pins.out, "0\n");
    EXPECT_THAT(pins.err, HasSubstr("1,1 and 3,3 attack each other"));
}

TEST(Progress, TellsTheTimeLeft) {
    using std::chrono::seconds;
    EXPECT_EQ(cli::describeProgress(0, seconds(5)), "0%");
    EXPECT_EQ(cli::describeProgress(0.5, seconds(5)), "50%, about 5 s left");
    EXPECT_EQ(cli::describeProgress(0.25, seconds(60)), "25%, about 3 min left");
    EXPECT_EQ(cli::describeProgress(1e-40, seconds(1)), "0%, over 1000 years left");
}

}  // namespace
}  // namespace bitqueens::test
