#include "cli/cli_fixture.h"

namespace bitqueens::test {
namespace {

using testing::HasSubstr;
using testing::Not;

TEST(Help, OffersBlocksAndPinsOnlyWhereTheyAreTaken) {
    for (const char* option : {"--block ", "--pin ", "--blocked-char ", "BOARD"}) {
        EXPECT_THAT(outputOf({"count", "--help"}), HasSubstr(option));
        EXPECT_THAT(outputOf({"puzzle", "--help"}), Not(HasSubstr(option)));
        EXPECT_THAT(outputOf({"density", "--help"}), Not(HasSubstr(option)));
    }
}

TEST(Help, NamesBothCausesOfStatusOne) {
    EXPECT_THAT(outputOf({"--help"}), HasSubstr("1 solve found no solution or explain found one"));
}

}  // namespace
}  // namespace bitqueens::test
