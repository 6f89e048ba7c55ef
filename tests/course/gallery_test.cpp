// Each trick of the gallery does what its title says, and each challenge can be met.
#include <gtest/gtest.h>

#include <algorithm>
#include <bit>
#include <filesystem>
#include <random>

#include "course/lesson_file.h"
#include "io/files.h"
#include "program/challenge.h"

namespace bitqueens {
namespace {

std::map<std::string, Trick> galleryOf(bool challenges) {
    std::map<std::string, Trick> byTitle;
    for (const auto& file : std::filesystem::directory_iterator(BITQUEENS_TRICKS)) {
        const auto group =
            std::get<Lesson>(readLesson(std::get<std::string>(readWholeFile(file.path()))));
        for (const LessonScene& scene : group.scenes) {
            EXPECT_TRUE(scene.title.byLanguage.contains("zh_CN") &&
                        scene.text.byLanguage.contains("zh_CN"));
            if (scene.trick.goal.has_value() == challenges)
                byTitle[scene.title.in("en")] = scene.trick;
        }
    }
    return byTitle;
}

/// The first input and the second, each as its low `width` bits.
struct Case {
    Mask a = 0;
    Mask b = 0;
    int width = 0;
};

struct Claim {
    /// The variable that holds the outcome. Empty for the last statement's value.
    std::string variable;
    /// Nothing where the trick promises nothing.
    std::function<std::optional<Mask>(Case)> outcome;
};

Mask bitByBit(int width, const std::function<bool(int)>& isSet) {
    Mask bits = 0;
    for (int i = 0; i < width; ++i) bits = withBit(bits, i, isSet(i));
    return bits;
}

std::optional<Mask> nextWithAsManyOnes(Case c) {
    // The lowest 1 that has a 0 above it moves up, and the 1s below it go to the bottom.
    for (int i = 0; i + 1 < c.width; ++i) {
        if (hasBit(c.a, i) && !hasBit(c.a, i + 1))
            return (c.a & ~lowBits(i + 1)) | bitAt(i + 1) |
                   lowBits(std::popcount(c.a & lowBits(i)));
    }
    return std::nullopt;
}

std::map<std::string, Claim> claims() {
    using Outcome = std::optional<Mask>;
    const auto atBit = [](auto outcome) {
        return [outcome](Case c) {
            return c.b < Mask(c.width) ? Outcome(outcome(c.a, int(c.b))) : std::nullopt;
        };
    };
    const auto ones = [](Case c) { return std::popcount(c.a); };
    // It has no opposite.
    const auto unlessLeast = [](Case c, Mask value) {
        return c.a == bitAt(c.width - 1) ? std::nullopt : Outcome(value);
    };
    return {
        {"Test a bit", {"", atBit(hasBit)}},
        {"Set a bit", {"x", atBit([](Mask x, int i) { return withBit(x, i, true); })}},
        {"Clear a bit", {"x", atBit([](Mask x, int i) { return withBit(x, i, false); })}},
        {"Flip a bit", {"x", atBit([](Mask x, int i) { return withBit(x, i, !hasBit(x, i)); })}},
        {"Keep it: x & -x",
         {"", [](Case c) { return c.a == 0 ? 0 : bitAt(std::countr_zero(c.a)); }}},
        {"Clear it",
         {"", [](Case c) { return c.a == 0 ? 0 : c.a - bitAt(std::countr_zero(c.a)); }}},
        {"A power of two?", {"", [](Case c) { return std::has_single_bit(c.a); }}},
        {"Parity", {"odd", [](Case c) { return std::popcount(c.a) % 2; }}},
        {"Count the 1s, by a loop", {"count", ones}},
        {"Count the 1s, in pairs", {"x", ones}},
        {"Leading zeros", {"zeros", [](Case c) { return c.width - std::bit_width(c.a); }}},
        {"Reverse the bits", {"x", [](Case c) { return reversedBits(c.a, c.width); }}},
        {"Swap the halves",
         {"x",
          [](Case c) {
              return bitByBit(c.width,
                              [c](int i) { return hasBit(c.a, (i + c.width / 2) % c.width); });
          }}},
        {"Gray code",
         {"",
          [](Case c) {
              return bitByBit(c.width, [c](int i) {
                  return hasBit(c.a, i) != (i + 1 < c.width && hasBit(c.a, i + 1));
              });
          }}},
        {"Swap with ^", {"x", [](Case c) { return c.b; }}},
        {"Two’s complement", {"", [=](Case c) { return unlessLeast(c, 0 - c.a); }}},
        {"Absolute value",
         {"", [=](Case c) { return unlessLeast(c, hasBit(c.a, c.width - 1) ? 0 - c.a : c.a); }}},
        {"All of n things",
         {"",
          [](Case c) { return c.a < Mask(c.width) ? Outcome(lowBits(int(c.a))) : std::nullopt; }}},
        {"Every subset",
         {"count",
          [](Case c) {
              return std::popcount(c.a) <= 8 ? Outcome(lowBits(std::popcount(c.a))) : std::nullopt;
          }}},
        {"Next set of the same size", {"x", nextWithAsManyOnes}}};
}

/// Returns whether the claim says anything of that case.
bool expectClaim(const SyntaxTree& tree, const Claim& claim, Case c) {
    const std::optional<Mask> expected = claim.outcome(c);
    if (!expected) return false;
    std::vector<Mask> values;
    int inputs = 0;
    for (const Declaration& variable : tree.variables())
        values.push_back(variable.isInput ? variable.type.convert(inputs++ == 0 ? c.a : c.b) : 0);
    Evaluator evaluator(tree, values);
    Mask outcome = evaluator.run();
    if (!claim.variable.empty())
        outcome =
            values.at(std::ranges::find(tree.variables(), claim.variable, &Declaration::name) -
                      tree.variables().begin());
    EXPECT_FALSE(evaluator.error()) << c.a << ", " << c.b;
    EXPECT_EQ(outcome & lowBits(c.width), *expected & lowBits(c.width)) << c.a << ", " << c.b;
    return true;
}

std::vector<Case> casesOf(int width, bool twoInputs) {
    std::vector<Case> cases;
    for (Mask all = 0; width == 8 && all < (twoInputs ? 65536 : 256); ++all)
        cases.push_back({all % 256, all / 256, width});
    std::mt19937_64 random(width);
    for (int i = 0; width > 8 && i < 600; ++i) {
        const auto next = [&] { return random() & lowBits(width); };
        const auto sparse = [&] {
            Mask bits = next();
            for (int more = 0; more < 3; ++more) bits &= next();
            return bits;
        };
        const Mask a = i % 3 == 0 ? next() : i % 3 == 1 ? sparse() : next() % width;
        cases.push_back({a, i % 2 == 0 ? next() : next() % width, width});
    }
    return cases;
}

TEST(Gallery, EachTrickDoesWhatItClaimsAtEveryWidth) {
    const std::map<std::string, Claim> known = claims();
    const std::map<std::string, Trick> tricks = galleryOf(false);
    EXPECT_EQ(tricks.size(), known.size());
    for (const auto& [title, trick] : tricks) {
        for (const int width : {8, 16, 32, 64}) {
            SCOPED_TRACE(title + ", " + std::to_string(width));
            const std::string code =
                width == 8 || trick.codeByWidth.empty() ? trick.code : trick.codeByWidth.at(width);
            const auto tree = std::get<SyntaxTree>(parseTrick(code, {width, trick.type.isSigned}));
            int checked = 0;
            for (const Case& c : casesOf(width, std::ranges::count(tree.variables(), true,
                                                                   &Declaration::isInput) > 1)) {
                checked += expectClaim(tree, known.at(title), c) ? 1 : 0;
                ASSERT_FALSE(HasFailure());
            }
            EXPECT_GE(checked, 8);
        }
    }
}

TEST(Gallery, EachChallengeHasAnAnswerWithinItsBudget) {
    // None is written as the challenge's own is.
    const std::map<std::string, std::string> answers = {
        {"Is it odd?", "x % 2"},
        {"Clear the lowest 1", "x - 1 & x"},
        {"Set the lowest 0", "1 + x | x"},
        {"The lowest 0", "(x | x + 1) ^ x"},
        {"Clear the trailing 1s", "x + 1 & x"},
        {"The trailing 0s", "(x & -x) - 1"},
        {"Two 1s side by side?", "x & x << 1"},
        {"Round up to eights", "x + 7 & 248"},
        {"A subset?", "(x | y) == y"},
        {"The free squares", "255 ^ (row | ld | rd)"},
        {"Opposite signs?", "(x ^ y) >> 31"},
        {"The average", "((uint64_t)x + y) / 2"}};
    const std::map<std::string, Trick> challenges = galleryOf(true);
    EXPECT_EQ(challenges.size(), answers.size());
    for (const auto& [title, trick] : challenges) {
        const auto kindOf = [&challenge = trick](const std::string& code) {
            return judgeAnswer(std::get<SyntaxTree>(parseTrick(code, challenge.type)),
                               *challenge.goal, challenge.type)
                .kind;
        };
        EXPECT_EQ(kindOf(answers.at(title)), ChallengeVerdict::Kind::Right) << title;
        EXPECT_EQ(kindOf(trick.goal->reference), ChallengeVerdict::Kind::Right) << title;
        EXPECT_EQ(kindOf("1"), ChallengeVerdict::Kind::Wrong) << title;
    }
}

}  // namespace
}  // namespace bitqueens
