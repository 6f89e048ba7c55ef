#include <gmock/gmock.h>

#include "grader/compiler_messages.h"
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
        {"92\ntime: 15 ms, or 0s", "92"},
        {"92 solutions\n用时3毫秒", "92"},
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
        std::vector<Source>{{"p.cpp", "", "int main() {\nint a // （note）\n}"}});
    EXPECT_EQ(cause.kind, Cause::Kind::CompilerError);
    EXPECT_EQ(cause.place.line, 2);
    EXPECT_EQ(cause.text, "expected ';'");
}

TEST(CompileError, NamesASignAfterAStringButNotInOne) {
    const auto kindFor = [](const char* code) {
        return firstError("p.c:1:9: error: stray", std::vector<Source>{{"p.c", "", code}}).kind;
    };
    EXPECT_EQ(kindFor(R"(scanf("%d", &n); f（0）;)"), Cause::Kind::LookalikeSign);
    EXPECT_EQ(kindFor(R"(puts("\"（"); f(0))"), Cause::Kind::CompilerError);
}

TEST(CompileError, NamesALongDash) {
    const Cause cause =
        firstError("p.c:1:9: error: stray", std::vector<Source>{{"p.c", "", "p = x & —x;"}});
    EXPECT_EQ(cause.kind, Cause::Kind::LookalikeSign);
    EXPECT_EQ(cause.text, "—");
    EXPECT_EQ(cause.meant, '-');
}

TEST(CompileError, NamesEveryLookalikeThatTheBoxesKnow) {
    const auto meantIn = [](const char* code) {
        return firstError("p.c:1:1: error: stray", std::vector<Source>{{"p.c", "", code}}).meant;
    };
    EXPECT_EQ(meantIn("p = x ＞ 3;"), '>');
    EXPECT_EQ(meantIn("puts(“a”);"), '"');
    EXPECT_EQ(meantIn("\u00A0\u00A0int n;"), ' ');
    EXPECT_EQ(meantIn("\xA1\xA1int n;"), ' ');
}

TEST(CompileError, NamesAFullWidthSignInGbk) {
    const Cause cause =
        firstError("p.c:1:6: error: stray", std::vector<Source>{{"p.c", "", "p = x\xA3\xBB"}});
    EXPECT_EQ(cause.text, "；");
    EXPECT_EQ(cause.meant, ';');
}

TEST(Warning, OfAParameterThatHidesAGlobalIsNoSlip) {
    const std::vector<Source> sources{
        {"p.c", "", "int n;\nvoid f(int n) {}\nvoid g() { int n = 1; }"}};
    const std::string warning = ":9: warning: declaration of 'n' shadows a global declaration";
    EXPECT_FALSE(slipInWarnings("p.c:2" + warning, sources));
    EXPECT_EQ(slipInWarnings("p.c:3" + warning, sources).value_or(Slip()).place.line, 3);
}

}  // namespace
}  // namespace bitqueens::check
