#include "cli/cli_fixture.h"
#include "io/files.h"

namespace bitqueens::test {
namespace {

TEST(NaturalOrder, IsStrictAndReadsNumbersOfAnyLength) {
    const std::vector<std::string> ascending{"",
                                             "2",
                                             "10",
                                             "b",
                                             "b.in",
                                             "b0",
                                             "b01",
                                             "b1",
                                             "b1-2",
                                             "b1-10",
                                             "b2",
                                             "b010",
                                             "b10",
                                             "b99999999999999999999",
                                             "b100000000000000000000",
                                             "ba",
                                             "c1",
                                             "第2题",
                                             "第10题"};
    for (std::size_t i = 0; i < ascending.size(); ++i) {
        for (std::size_t j = 0; j < ascending.size(); ++j) {
            EXPECT_EQ(naturallyBefore(ascending[i], ascending[j]), i < j)
                << ascending[i] << " against " << ascending[j];
        }
    }
}

using FolderOrder = InScratchFolder;

TEST_F(FolderOrder, BoardsComeInNaturalOrder) {
    putFile("b10.in", "8\n");
    putFile("b2.in", "5\n");
    putFile("b1.in", "4\n");
    EXPECT_EQ(outputOf({"count", "."}), "2\n10\n92\n");
}

}  // namespace
}  // namespace bitqueens::test
