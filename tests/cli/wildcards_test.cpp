#include <algorithm>

#include "cli/cli_fixture.h"
#include "cli/program.h"

namespace bitqueens::test {
namespace {

using Words = std::vector<std::string>;
using Wildcards = InScratchFolder;

Words expanded(const Words& arguments) {
    Words words = cli::expandWildcards(arguments);
    for (std::string& word : words) std::ranges::replace(word, '\\', '/');
    return words;
}

TEST_F(Wildcards, MatchWholeNamesInOrder) {
    for (const char* name : {"b.in", "a.IN", "a.in.in", "a.input", ".a.in", "八.in", "😀.in"}) {
        putFile(name, "");
    }
    EXPECT_EQ(expanded({"*.in"}), (Words{"a.IN", "a.in.in", "b.in", "八.in", "😀.in"}));
    EXPECT_EQ(expanded({"?.in"}), (Words{"a.IN", "b.in", "八.in", "😀.in"}));
    EXPECT_EQ(expanded({"8", "A*p*", ".*", "b.in**"}), (Words{"8", "a.input", ".a.in", "b.in"}));
}

TEST_F(Wildcards, MatchFoldersToo) {
    for (const char* name :
         {"class1/a.in", "class2/a.in", "class10/a.in", "class3/b.in", "class4"}) {
        putFile(name, "");
    }
    EXPECT_EQ(expanded({"class?/a.in"}), (Words{"class1/a.in", "class2/a.in"}));
    EXPECT_EQ(expanded({"*/a.in"}), (Words{"class1/a.in", "class2/a.in", "class10/a.in"}));
    EXPECT_EQ(expanded({"*/b*"}), Words{"class3/b.in"});
    EXPECT_THAT(expanded({std::filesystem::absolute("class3/b.i?").string()}),
                testing::ElementsAre(testing::EndsWith("/class3/b.in")));
}

TEST_F(Wildcards, LeaveOptionsAndWhatMatchesNothing) {
    putFile("a", "");
    putFile("-a", "");
    const Words untouched{
        "*.in", "gone/*", "--blocked-char", "*", "--queen-char", "*", "-o", "?", "--out-dir",
        "*",    "-?"};
    EXPECT_EQ(expanded(untouched), untouched);
}

TEST_F(Wildcards, LeaveEveryValueButNotWhatFollowsAFlag) {
    putFile("a", "");
    EXPECT_EQ(expanded({"--tests", "*", "--compiler", "?", "--unique", "*"}),
              (Words{"--tests", "*", "--compiler", "?", "--unique", "a"}));
}

}  // namespace
}  // namespace bitqueens::test
