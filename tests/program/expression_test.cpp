#include <gtest/gtest.h>

#include "program/syntax_tree.h"
#include "support/typed_programs.h"

namespace bitqueens {
namespace {

SyntaxError syntaxErrorIn(const std::string& text, CodeBox box = CodeBox::Ld) {
    return std::get<SyntaxError>(SyntaxTree::parse(text, grammarOf(box)));
}

TEST(Expression, HasTheValuesThatCHas) {
    const std::vector<std::pair<std::string, Mask>> cases = {{"1 | 2 << 1", 5},
                                                             {"1 + 2 << 1", 6},
                                                             {"1 << 4 - 1", 8},
                                                             {"6 & 3 == 3", 0},
                                                             {"1 | 2 ^ 3 & 4", 3},
                                                             {"10 - 3 - 2", 5},
                                                             {"17 / 5 * 5 + 17 % 5", 17},
                                                             {"3 > 2 > 1", 0},
                                                             {"2 && 4", 1},
                                                             {"0 || 0 && 1", 0},
                                                             {"!5 + !0", 1},
                                                             {"-1ULL >> 63", 1},
                                                             {"-1 < 0", 1},
                                                             {"-1 < 0u", 0},
                                                             {"- -3", 3},
                                                             {"1ULL << 40", bitAt(40)},
                                                             {"0xfF + 0B101u", 260},
                                                             {"1ULL + 1llu + 07L", 9},
                                                             {"18446744073709551615u + 2", 1}};
    for (const auto& [text, value] : cases) EXPECT_EQ(test::valueOfText(text), value) << text;
}

TEST(Expression, ACompoundAssignmentTakesItsWholeRightSide) {
    Variables variables{};
    variables[static_cast<int>(Variable::Pos)] = 12;
    EXPECT_EQ(test::valueOfText("pos -= 1 | 2", variables), 9U);
}

TEST(Expression, ReportsAnUndefinedOperationUnlessCSkipsIt) {
    const auto errorIn = [](const std::string& text) {
        const auto expression =
            std::get<SyntaxTree>(SyntaxTree::parse(text, grammarOf(CodeBox::Rd)));
        Variables variables{};
        Evaluator evaluator(expression, variables);
        evaluator.value(expression.root());
        return evaluator.error();
    };
    EXPECT_EQ(errorIn("1 + 5 % k"), (RunError{RunError::Cause::DivisionByZero, {4, 9}}));
    EXPECT_EQ(errorIn("1 << 64"), (RunError{RunError::Cause::ShiftTooFar, {0, 7}}));
    EXPECT_EQ(errorIn("1 >> -1"), (RunError{RunError::Cause::ShiftTooFar, {0, 7}}));
    EXPECT_FALSE(errorIn("k && 1 / k"));
    EXPECT_FALSE(errorIn("!k || 1 / k"));
}

TEST(Expression, NamesEachSyntaxErrorAndItsPlace) {
    using enum SyntaxError::Cause;
    const std::vector<std::tuple<std::string, SyntaxError::Cause, int>> cases = {
        {"  ", Empty, 2},
        {"(ld | p", UnclosedBracket, 0},
        {"ld | p)", UnopenedBracket, 6},
        {"ld |", MissingValue, 4},
        {"ld | ()", MissingValue, 6},
        {"ld p", MissingOperator, 3},
        {"(ld p)", MissingOperator, 4},
        {"ld | q", UnknownName, 5},
        {"ld;", UnknownCharacter, 2},
        {"\xFF", UnknownCharacter, 0},
        {"blocked[k + 1]", BadIndex, 0},
        {"0x", BadNumber, 0},
        {"0b12", BadNumber, 0},
        {"2p", BadNumber, 0},
        {"0110", OctalNumber, 0},
        {"18446744073709551616", HugeNumber, 0},
        {"--p", Increment, 0},
        {"ld |= p", MisplacedAssignment, 3},
        {"ld | p\u00A0", OddSpace, 6}};
    for (const auto& [text, cause, start] : cases) {
        EXPECT_EQ(syntaxErrorIn(text).cause, cause) << text;
        EXPECT_EQ(syntaxErrorIn(text).place.start, start) << text;
    }
    EXPECT_EQ(syntaxErrorIn("row = all", CodeBox::Stop).cause, MisplacedAssignment);
    EXPECT_EQ(syntaxErrorIn("p", CodeBox::P).cause, NotInScope);
    EXPECT_EQ(syntaxErrorIn("all", CodeBox::All).cause, NotInScope);
    EXPECT_EQ(syntaxErrorIn("pos - p", CodeBox::CrossOff).cause, MissingAssignment);
    EXPECT_EQ(syntaxErrorIn("pos", CodeBox::CrossOff).cause, MissingAssignment);
    EXPECT_EQ(syntaxErrorIn("pos == p", CodeBox::CrossOff).cause, MissingAssignment);
}

TEST(Expression, NamesLookAlikeCharactersAndWhatToTypeInstead) {
    using enum SyntaxError::Cause;
    EXPECT_EQ(syntaxErrorIn("（ld | p)"), (SyntaxError{FullWidth, {0, 1}, "（", "("}));
    EXPECT_EQ(syntaxErrorIn("ld ｜ p"), (SyntaxError{FullWidth, {3, 4}, "｜", "|"}));
    EXPECT_EQ(syntaxErrorIn("p 《 1"), (SyntaxError{FullWidth, {2, 3}, "《", "<"}));
    EXPECT_EQ(syntaxErrorIn("pos & –pos"), (SyntaxError{LongDash, {6, 7}, "–", "-"}));
}

TEST(Expression, TakesTextsUpToItsLimits) {
    const auto nested = [](int depth) {
        return std::string(depth, '(') + "1" + std::string(depth, ')');
    };
    EXPECT_EQ(test::valueOfText(nested(SyntaxTree::kDeepest)), 1U);
    EXPECT_EQ(syntaxErrorIn(nested(SyntaxTree::kDeepest + 1)).cause, SyntaxError::Cause::TooDeep);
    EXPECT_EQ(syntaxErrorIn(std::string(99, '~') + "1").cause, SyntaxError::Cause::TooDeep);

    const std::string longest = std::string(kLongestBox - 1, ' ') + "1";
    EXPECT_EQ(test::valueOfText(longest), 1U);
    EXPECT_EQ(syntaxErrorIn(longest + "1").cause, SyntaxError::Cause::TooLong);
}

}  // namespace
}  // namespace bitqueens
