#ifdef __linux__

#include <gtest/gtest.h>

#include <cstdlib>

#include "platform.h"

namespace bitqueens::test {
namespace {

TEST(LauncherSettings, AreDroppedWhileTheUsersOwnStay) {
    setenv("GCONV_PATH", "/converters", 1);
    cli::dropLauncherSettings();
    EXPECT_STREQ(std::getenv("GCONV_PATH"), "/converters");

    setenv("BITQUEENS_OWN_GCONV", "1", 1);
    cli::dropLauncherSettings();
    EXPECT_EQ(std::getenv("GCONV_PATH"), nullptr);
    EXPECT_EQ(std::getenv("BITQUEENS_OWN_GCONV"), nullptr);
}

}  // namespace
}  // namespace bitqueens::test

#endif
