#include "program/trick.h"

#include <gmock/gmock.h>

#include "program/challenge.h"
#include "program/tokens.h"

namespace bitqueens {
namespace {

Snapshot lastSnapshotOf(const Trick& trick) {
    const std::unique_ptr<Execution> execution = executionOf(traceOf(trick))->clone();
    execution->jumpTo({{}, Instruction::Finish});
    return execution->snapshot({});
}

std::string rowsOf(const Trick& trick) {
    std::string rows;
    for (const OperatorRow& row : lastSnapshotOf(trick).operators.lines)
        rows += row.label + '=' + row.value + "; ";
    return rows;
}

ChallengeVerdict verdictOn(const std::string& answer, const Goal& goal, IntType type = {8, false}) {
    return judgeAnswer(std::get<SyntaxTree>(parseTrick(answer, type)), goal, type);
}

TEST(Trick, ANameThatMayBeReadBeforeItIsSetIsAnInput) {
    const auto inputsOf = [](const char* code) {
        const auto trace = traceOf({code});
        std::string names;
        for (const Declaration& variable : trace->tree.variables())
            names += variable.isInput ? variable.name : "";
        return names;
    };
    EXPECT_EQ(inputsOf("y = x; y + z"), "xz");
    EXPECT_EQ(inputsOf("x = x + 1; y++"), "xy");
    EXPECT_EQ(inputsOf("if (x) y = 1; y"), "xy");
    EXPECT_EQ(inputsOf("if (x) y = 1; else y = 2; y"), "x");
    EXPECT_EQ(inputsOf("while (x) { y = 1; x--; } y"), "xy");
    EXPECT_EQ(inputsOf("x && (y = 1); int z; y + z"), "xyz");
}

TEST(Trick, EachOperatorStandsUnderItsOperands) {
    EXPECT_EQ(rowsOf({"-x"}), "x=108; ~x=-109; + 1=; -x=-108; ");
    EXPECT_EQ(rowsOf({"x - 1"}), "x=108; 1=1; borrow=; x - 1=107; ");
    EXPECT_EQ(rowsOf({.code = "(x & 0x55) + (x >> 1 & 0x55)", .inputs = {{"x", 214}}}),
              "x=214; x & 0x55=84; x >> 1=107; x >> 1 & 0x55=65; carry=; (x & 0x55) + …=149; ");
    EXPECT_EQ(rowsOf({"do x &= x - 1; while (x);"}),
              "x at first=108; x, turn 1=108; x, turn 2=104; x, turn 3=96; x, turn 4=64; x - 1=63; "
              "x &= x - "
              "1=0; ");
}

TEST(Trick, BitsBeyondTheWidthAreShownOnlyWhereTheyMatter) {
    const auto goesBeyond = [](const Trick& trick) {
        return lastSnapshotOf(trick).operators.lines.back().typeBits > 0;
    };
    EXPECT_TRUE(goesBeyond({"x << 2"}));
    EXPECT_TRUE(goesBeyond({"~x"}));
    EXPECT_FALSE(goesBeyond({"~x", {8, true}}));
    EXPECT_FALSE(goesBeyond({"x << 1"}));
}

TEST(Trick, StopsWithASentence) {
    const std::vector<std::pair<Trick, std::string>> cases = {
        {{"x * 2147483647"}, "overflow int"}, {{"x << 32"}, "0 to 31"},
        {{"x / (y - y)"}, "divide by zero"},  {{"__builtin_clz(x & 0)"}, "undefined for 0"},
        {{"for (;;);"}, "10000 operators"},   {{"while (x < 256) x++;"}, "10000 operators"}};
    for (const auto& [trick, words] : cases)
        EXPECT_THAT(lastSnapshotOf(trick).sentence.detail, testing::HasSubstr(words));
}

TEST(Trick, NamesEachSlip) {
    using enum SyntaxError::Cause;
    const std::vector<std::pair<std::string, SyntaxError::Cause>> cases = {
        {"// nothing", Empty},
        {"x = 1\ny = 2", Missing},
        {"x ? 1", Missing},
        {"x + 1 = 2", NotAssignable},
        {"x++ + x", Unsequenced},
        {"break;", OutsideLoop},
        {"float f;", Unsupported},
        {"a[1]", Unsupported},
        {"int lowbit(int x) { return x & -x; }", FunctionDefinition},
        {"static inline unsigned long long f(uint64_t x) { return x; }", FunctionDefinition},
        {"x = 1; void f() {}", FunctionDefinition},
        {"int x(5);", Unsupported},
        {"popcount(x)", UnknownFunction},
        {"int x; int x;", Redeclared},
        {"while (x) {", UnclosedBracket},
        {"x; }", UnopenedBracket},
        {"9223372036854775808", HugeNumber},
        {std::string(30, '{'), TooDeep},
        {std::string(3000, ';'), TooLong}};
    for (const auto& [code, cause] : cases)
        EXPECT_EQ(std::get<SyntaxError>(parseTrick(code, kInt)).cause, cause) << code;
    EXPECT_EQ(traceOf({"x ^= y ^= x ^= y; /* 交换 */ x"})->result, 58U);
}

TEST(Trick, AnInputIsReadInAnyBaseIfItFits) {
    constexpr IntType kSigned{8, true};
    EXPECT_EQ(readValue("0b1111'1111", kSigned), ~Mask{0});
    EXPECT_EQ(readValue("-128", kSigned), ~Mask{127});
    EXPECT_EQ(readValue("0xFf", {8, false}), 255U);
    for (const char* text : {"128", "-129", "0x100", "", "-", "1.5", "0x"})
        EXPECT_FALSE(readValue(text, kSigned)) << text;
    EXPECT_FALSE(readValue("-1", {8, false}));
}

TEST(Challenge, JudgesByBehaviourAndSaysOnWhat) {
    using enum ChallengeVerdict::Kind;
    const Goal goal{"x & (x - 1)", 2};
    const ChallengeVerdict right = verdictOn("y = x - 1; y & x", goal);
    EXPECT_EQ(right.kind, Right);
    EXPECT_EQ(right.tried, 256U);
    EXPECT_TRUE(right.exhaustive);
    EXPECT_FALSE(verdictOn("x & (x - 1)", goal, {32, false}).exhaustive);
    EXPECT_EQ(verdictOn("x - (x & -x)", goal).kind, TooManyOperators);
    EXPECT_EQ(verdictOn("x & z", goal).kind, UnknownInput);
    EXPECT_EQ(verdictOn("while (x) x--;", goal).kind, NotOperatorsAlone);
    EXPECT_EQ(verdictOn("x / x", {"x / x", 1, "x < 9"}).tried, 8U);
}

TEST(Challenge, AWrongAnswerHasItsSmallestFailingInput) {
    for (const IntType type : {IntType{8, false}, IntType{32, false}, kUnsignedLongLong}) {
        const ChallengeVerdict verdict = verdictOn("x & (x - 2)", {"x & (x - 1)", 2}, type);
        EXPECT_EQ(verdict.inputs.at("x"), 1U);
        EXPECT_EQ(verdict.shouldBe, 0U);
    }
    const ChallengeVerdict average =
        verdictOn("(x + y) / 2", {"(x & y) + ((x ^ y) >> 1)", 4}, {32, false});
    EXPECT_GE(average.inputs.at("x") + average.inputs.at("y"), bitAt(32));
}

}  // namespace
}  // namespace bitqueens
