#include <stdexcept>

#include "cli/cli_fixture.h"
#include "io/files.h"

namespace bitqueens::test {
namespace {

namespace fs = std::filesystem;
using WholeFile = InScratchFolder;

bool writeNew(std::ostream& out) {
    return static_cast<bool>(out << "new");
}

TEST_F(WholeFile, IsReadUnlessItCannotBe) {
    putFile("a", "8\r\n");
    EXPECT_EQ(std::get<std::string>(readWholeFile("a")), "8\r\n");
    EXPECT_EQ(std::get<std::error_code>(readWholeFile("b")), std::errc::no_such_file_or_directory);
    EXPECT_EQ(std::get<std::error_code>(readWholeFile(".")), std::errc::is_a_directory);
    fs::resize_file("a", kLargestInput + 1);
    EXPECT_EQ(std::get<std::error_code>(readWholeFile("a")), std::errc::file_too_large);
}

TEST_F(WholeFile, StaysAsItWasIfTheWriterGivesUpOrThrows) {
    putFile("a", "old");
    const auto giveUp = [](std::ostream& out) { return !writeNew(out); };
    const auto fail = [](std::ostream&) -> bool { throw std::runtime_error("half way"); };
    EXPECT_EQ(writeWholeFile("a", giveUp), std::errc::operation_canceled);
    EXPECT_THROW(static_cast<void>(writeWholeFile("a", fail)), std::runtime_error);
    EXPECT_EQ(contentOf("a"), "old");
    EXPECT_EQ(filesIn("."), Names{"a"});
}

TEST_F(WholeFile, StaysAsItWasIfItIsStoppedAfterTheLastByte) {
    putFile("a", "old");
    std::atomic<bool> stop = false;
    const auto stopLate = [&](std::ostream& out) { return stop = writeNew(out); };
    EXPECT_EQ(writeWholeFile("a", stopLate, &stop), std::errc::operation_canceled);
    EXPECT_EQ(contentOf("a"), "old");
    EXPECT_EQ(filesIn("."), Names{"a"});
}

TEST_F(WholeFile, ReplacesAFileWithAChineseName) {
    putFile("棋盘/答案😀.out", "old and longer");
    EXPECT_FALSE(writeWholeFile(pathFromUtf8("棋盘/答案😀.out"), writeNew));
    EXPECT_EQ(contentOf("棋盘/答案😀.out"), "new");
    EXPECT_EQ(filesIn("棋盘"), Names{"答案😀.out"});
}

class LinkedFile : public InScratchFolder {
    void SetUp() override {
        InScratchFolder::SetUp();
#ifdef _WIN32
        GTEST_SKIP() << "links need a privilege on Windows, and MinGW cannot make them";
#endif
    }
};

TEST_F(LinkedFile, KeepsLinksAndPermissions) {
    const fs::perms privately = fs::perms::owner_read | fs::perms::owner_write;
    putFile("real/a", "old");
    fs::permissions("real/a", privately);
    fs::create_symlink("a", "real/near");
    fs::create_symlink("real/near", "far");
    EXPECT_FALSE(writeWholeFile("far", writeNew));
    EXPECT_TRUE(fs::is_symlink("far"));
    EXPECT_TRUE(fs::is_symlink("real/near"));
    EXPECT_EQ(contentOf("real/a"), "new");
    EXPECT_EQ(fs::status("real/a").permissions(), privately);
}

TEST_F(LinkedFile, FollowsADanglingLinkButNotALoop) {
    fs::create_symlink("target", "dangling");
    EXPECT_FALSE(writeWholeFile("dangling", writeNew));
    EXPECT_EQ(contentOf("target"), "new");
    fs::create_symlink("loop", "loop");
    EXPECT_EQ(writeWholeFile("loop", writeNew), std::errc::too_many_symbolic_link_levels);
}

}  // namespace
}  // namespace bitqueens::test
