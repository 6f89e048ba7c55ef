#include <gmock/gmock.h>

#include "grader/build.h"
#include "grader/printed_text.h"

namespace bitqueens::check {
namespace {

TEST(PrintedText, TheAnswerIsTheLastWholeNumber) {
    const std::vector<std::pair<std::string, std::string>> answers{
        {"92", "92"},
        {"n (1-13): 8 queens: 92\r\n", "92"},
        {"共有92种", "92"},
        {"Total: 92.", "92"},
        {"92\ntime 0.003 s, or 3e-03", "92"},
        {"\033[1;32m92\033[0m", "92"},
        {"0092", "92"},
        {"total--92", "92"},
        {"total = -92", "-92"},
        {"123456789012345678901234567890", "123456789012345678901234567890"}};
    for (const auto& [text, answer] : answers) EXPECT_EQ(lastWholeNumbers(text).back(), answer);
    EXPECT_THAT(lastWholeNumbers("none, after 0.5 s"), testing::IsEmpty());
}

TEST(PrintedText, LosesControlCharactersAndBrokenBytes) {
    EXPECT_EQ(printable("a\033[2J\n\xFF"), "a [2J \uFFFD");
}

TEST(CompileError, IsTheFirstWithItsLine) {
    const Cause cause = firstError(
        "p.cpp: In function 'int main()':\np.cpp:2:7: error: expected ';'\np.cpp:3:1: error: more",
        "p.cpp", "int main() {\nint a // （note）\n}");
    EXPECT_EQ(cause.kind, Cause::Kind::CompilerError);
    EXPECT_EQ(cause.number, 2);
    EXPECT_EQ(cause.text, "expected ';'");
}

TEST(CompileError, NamesALongDash) {
    const Cause cause = firstError("p.c:1:9: error: stray", "p.c", "p = x & —x;");
    EXPECT_EQ(cause.kind, Cause::Kind::LookalikeSign);
    EXPECT_EQ(cause.text, "—");
    EXPECT_EQ(cause.meant, '-');
}

}  // namespace
}  // namespace bitqueens::check
