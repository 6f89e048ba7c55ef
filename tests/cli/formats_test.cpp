#include <nlohmann/json.hpp>

#include <sstream>

#include "cli/cli_fixture.h"
#include "io/board_loader.h"
#include "io/tables.h"

namespace bitqueens::test {
namespace {

using testing::EndsWith;
using testing::StartsWith;

std::string tableOf(const std::string& name, Format format, Count solutions = 2) {
    std::ostringstream out;
    writeCounts(out, std::vector<CountRow>{{name, Board(4), solutions, ""}}, format);
    return out.str();
}

TEST(CountTable, JsonHoldsAll64Bits) {
    EXPECT_EQ(tableOf("a\"b", Format::Json, 18446744073709551615U),
              "[\n  "
              R"({"board":"a\"b","size":4,"blocked":0,"pinned":0,)"
              R"("solutions":18446744073709551615,"note":"","squares":""})"
              "\n]\n");
}

TEST(CountTable, JsonStaysValidWhateverTheName) {
    EXPECT_EQ(nlohmann::json::parse(tableOf("棋\n\xFF", Format::Json))[0]["board"], "棋\n\uFFFD");
}

TEST(CountTable, ANameIsNeverAFormula) {
    for (const std::string name : {"=1+1", "+1", "-1", "@A1", " =1"}) {
        EXPECT_THAT(tableOf(name, Format::Csv), EndsWith("\n'" + name + ",4,0,0,2,,\n"));
        EXPECT_THAT(tableOf(name, Format::Tsv), EndsWith("\n'" + name + "\t4\t0\t0\t2\t\t\n"));
    }
    EXPECT_THAT(tableOf("a,\"b\"", Format::Csv), EndsWith("\n\"a,\"\"b\"\"\",4,0,0,2,,\n"));
    EXPECT_THAT(tableOf("a\tb", Format::Tsv), EndsWith("\n\"a\tb\"\t4\t0\t0\t2\t\t\n"));
}

TEST(CountTable, CsvIsMarkedAsUtf8OnlyWhereThatMatters) {
    EXPECT_THAT(tableOf("棋盘.in", Format::Csv), StartsWith("\uFEFFboard,"));
    EXPECT_THAT(tableOf("board.in", Format::Csv), StartsWith("board,"));
}

TEST(Formats, EveryCsvWithAChineseNameIsMarkedAsUtf8) {
    for (const char* command : {"solve", "heat", "trace", "show"}) {
        const std::vector<std::string> arguments{command, "-", "--format", "csv"};
        EXPECT_THAT(test::outputOf(arguments, "四皇后\n4\n"), testing::StartsWith("\uFEFFboard,"));
        EXPECT_THAT(test::outputOf(arguments, "4\n"), testing::StartsWith("board,"));
    }
}

TEST(CountTable, ANameIsNeverMarkup) {
    EXPECT_EQ(tableOf("*a*|<b>\n[c]", Format::Markdown),
              "| board | size | blocked | pinned | solutions | note | squares |\n"
              "| --- | --- | --- | --- | --- | --- | --- |\n"
              R"(| \*a\*\|\<b\> \[c\] | 4 | 0 | 0 | 2 |  |  |)"
              "\n");
}

TEST(CountTable, ANameIsNeverLatex) {
    EXPECT_THAT(
        tableOf("[1] \\input{a_b}\n#2 & 5% $--~^<|>", Format::Latex),
        testing::HasSubstr(
            "\n"
            R"({}[1] \textbackslash{}input\{a\_b\} \#2 \& 5\% \$-{}-)"
            R"(\textasciitilde{}\textasciicircum{}\textless{}\textbar{}\textgreater{} & 4 & )"));
}

TEST(Formats, AnEstimatedMapIsHeadedAsOne) {
    EXPECT_THAT(outputOf({"heat", "12", "--estimate", "--samples", "2000", "--format", "csv"}),
                StartsWith("board,row,column,estimate\n"));
}

TEST(Formats, FollowTheExtension) {
    EXPECT_EQ(formatOf("a.csv"), Format::Csv);
    EXPECT_EQ(formatOf("a.JSON"), Format::Json);
    EXPECT_EQ(formatOf("a.md"), Format::Markdown);
    EXPECT_EQ(formatOf("a.csv.out"), Format::Text);
}

TEST(Sizes, AreOneOrARange) {
    EXPECT_EQ(parseSizes("8"), (SizeRange{8, 8}));
    EXPECT_EQ(parseSizes("1..64"), (SizeRange{1, 64}));
    for (const char* text :
         {"", "0", "65", "-3", "9..4", "1..", "..", "1...3", "8x", "1..2..3", "4294967304"}) {
        EXPECT_EQ(parseSizes(text), std::nullopt) << text;
    }
}

}  // namespace
}  // namespace bitqueens::test
