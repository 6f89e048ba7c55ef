#include "program/challenge.h"

#include <fmt/ranges.h>

#include <algorithm>
#include <random>

#include "program/step_sentences.h"

namespace bitqueens {
namespace {

constexpr int kMostExhaustiveBits = 16;
constexpr int kSeededInputs = 3000;

/// A value for each input of the reference, as its low bits.
using Inputs = std::vector<Mask>;

std::vector<std::string> inputNamesOf(const SyntaxTree& tree) {
    std::vector<std::string> names;
    for (const Declaration& variable : tree.variables()) {
        if (variable.isInput) names.push_back(variable.name);
    }
    return names;
}

bool hasControl(const Statement& statement) {
    using enum Statement::Kind;
    return statement.kind == If || statement.kind == Loop || statement.kind == DoLoop ||
           std::ranges::any_of(statement.inner, hasControl);
}

/// A tree, and which of the inputs each of its variables is.
class Function {
public:
    Function(const SyntaxTree& tree, const std::vector<std::string>& names)
        : tree_(tree), values_(tree.variables().size()) {
        for (const Declaration& variable : tree.variables()) {
            const auto at = std::ranges::find(names, variable.name) - names.begin();
            sources_.push_back(variable.isInput && at < std::ssize(names) ? static_cast<int>(at)
                                                                          : -1);
        }
    }

    /// Nothing if it stops.
    std::optional<Mask> operator()(const Inputs& inputs) {
        for (std::size_t i = 0; i < values_.size(); ++i)
            values_[i] =
                sources_[i] < 0 ? 0 : tree_.variables()[i].type.convert(inputs[sources_[i]]);
        Evaluator evaluator(tree_, values_);
        const Mask result = evaluator.run();
        givesBool = evaluator.typeOfResult() == kBool;
        return evaluator.error() ? std::nullopt : std::optional(result);
    }

    bool givesBool = false;

private:
    const SyntaxTree& tree_;
    std::vector<int> sources_;
    std::vector<Mask> values_;
};

class Comparator {
public:
    Comparator(const SyntaxTree& answer, const Goal& goal, IntType type)
        : type_(type),
          referenceTree_(std::get<SyntaxTree>(parseTrick(goal.reference, type))),
          givenTree_(
              std::get<SyntaxTree>(parseTrick(goal.given.empty() ? "true" : goal.given, type))),
          names_(inputNamesOf(referenceTree_)),
          answer_(answer, names_),
          reference_(referenceTree_, names_),
          given_(givenTree_, names_) {}

    const std::vector<std::string>& names() const { return names_; }
    Count tried() const { return tried_; }

    /// Nothing where the inputs do not count.
    std::optional<Mask> rightValue(const Inputs& inputs) {
        return given_(inputs).value_or(0) != 0 ? reference_(inputs) : std::nullopt;
    }

    bool fails(const Inputs& inputs) {
        const std::optional<Mask> right = rightValue(inputs);
        if (!right) return false;
        ++tried_;
        const std::optional<Mask> own = answer_(inputs);
        const IntType compared = reference_.givesBool ? kBool : type_;
        return !own || compared.convert(*own) != compared.convert(*right);
    }

    /// In rising order, so the first is the smallest.
    std::optional<Inputs> failureAmongAll() {
        Inputs inputs(names_.size());
        for (Mask all = 0; all < bitAt(type_.bits * static_cast<int>(names_.size())); ++all) {
            for (int i = 0; i < std::ssize(inputs); ++i)
                inputs[i] = all >> (i * type_.bits) & lowBits(type_.bits);
            if (fails(inputs)) return inputs;
        }
        return std::nullopt;
    }

    std::optional<Inputs> failureAmongSome() {
        std::vector<Mask> edges;
        for (int bit = 0; bit <= type_.bits; ++bit) {
            for (const Mask edge : {static_cast<Mask>(bit), lowBits(bit), lowBits(bit) + 1,
                                    ~lowBits(bit), lowBits(bit) + 2})
                edges.push_back(edge & lowBits(type_.bits));
        }
        // The standard fixes this generator's numbers, so the verdict is the same everywhere.
        std::mt19937_64 random(1);
        Inputs inputs(names_.size());
        for (std::size_t round = 0; round < edges.size() + kSeededInputs; ++round) {
            for (Mask& input : inputs) {
                const Mask bits = random();
                input = bits % 3 == 0
                            ? edges[random() % edges.size()]
                            : (bits % 3 == 1 ? random() : bits & random()) & lowBits(type_.bits);
            }
            if (round < edges.size()) inputs.front() = edges[round];
            if (fails(inputs)) return shrunk(inputs);
        }
        return std::nullopt;
    }

private:
    /// Takes a small number in an input's place, or drops one of its 1s, for as long as it still
    /// fails.
    Inputs shrunk(Inputs inputs) {
        constexpr Mask kSmall = 256;
        for (bool changed = true; std::exchange(changed, false);) {
            for (Mask& input : inputs) {
                const Mask before = input;
                std::vector<Mask> smaller;
                for (Mask small = 0; small < std::min(before, kSmall); ++small)
                    smaller.push_back(small);
                for (Mask rest = before; rest != 0; rest -= highestBit(rest))
                    smaller.push_back(before - highestBit(rest));
                if (before > 0) smaller.push_back(before >> 1);
                const bool found = std::ranges::any_of(
                    smaller, [&](Mask one) { return input = one, fails(inputs); });
                if (!found) input = before;
                changed = changed || found;
            }
        }
        return inputs;
    }

    IntType type_;
    SyntaxTree referenceTree_;
    SyntaxTree givenTree_;
    std::vector<std::string> names_;
    Function answer_;
    Function reference_;
    Function given_;
    Count tried_ = 0;
};

}  // namespace

bool isWellFormed(const Goal& goal, IntType type) {
    // With no loop, the time that a verdict takes is bounded.
    const auto isStraight = [type](const std::string& code) {
        const auto parsed = parseTrick(code, type);
        const auto* tree = std::get_if<SyntaxTree>(&parsed);
        return tree != nullptr && !hasControl(tree->body());
    };
    return isStraight(goal.reference) && (goal.given.empty() || isStraight(goal.given));
}

ChallengeVerdict judgeAnswer(const SyntaxTree& answer, const Goal& goal, IntType type) {
    using enum ChallengeVerdict::Kind;
    const auto counts = [](const Node& node) {
        return !node.isLeaf() && node.arithmetic() != Op::Assign && node.op != Op::Cast &&
               node.op != Op::Comma;
    };
    const auto isBuiltin = [](const Node& node) {
        return node.op >= Op::Popcount && node.op <= Op::Parity;
    };
    const int operators = static_cast<int>(std::ranges::count_if(answer.nodes(), counts));
    if (hasControl(answer.body()) || std::ranges::any_of(answer.nodes(), isBuiltin))
        return {NotOperatorsAlone, operators};
    if (operators > Goal::kMostOperators) return {TooManyOperators, operators};

    Comparator comparator(answer, goal, type);
    for (const std::string& name : inputNamesOf(answer)) {
        if (std::ranges::count(comparator.names(), name) == 0)
            return {.kind = UnknownInput, .operators = operators, .name = name};
    }
    const bool exhaustive = type.bits * std::ssize(comparator.names()) <= kMostExhaustiveBits;
    const std::optional<Inputs> failure =
        exhaustive ? comparator.failureAmongAll() : comparator.failureAmongSome();
    ChallengeVerdict verdict{failure                          ? Wrong
                             : operators > goal.mostOperators ? TooManyOperators
                                                              : Right,
                             operators, comparator.tried(), exhaustive};
    if (!failure) return verdict;
    for (std::size_t i = 0; i < failure->size(); ++i)
        verdict.inputs[comparator.names()[i]] = type.convert((*failure)[i]);
    verdict.shouldBe = type.convert(comparator.rightValue(*failure).value());
    return verdict;
}

std::optional<Mask> correctionOf(const Trace& answer) {
    const Trick& trick = answer.trick;
    Comparator comparator(answer.tree, trick.goal.value(), trick.type);
    Inputs inputs;
    for (const std::string& name : comparator.names())
        inputs.push_back(trick.valueOf({name, trick.type}));
    return comparator.fails(inputs)
               ? std::optional(trick.type.convert(*comparator.rightValue(inputs)))
               : std::nullopt;
}

std::string inputsOnly(const Goal& goal, IntType type) {
    return fmt::format(
        "{};",
        fmt::join(inputNamesOf(std::get<SyntaxTree>(parseTrick(goal.reference, type))), ";"));
}

Sentence describeVerdict(const ChallengeVerdict& verdict, const Goal& goal, IntType type) {
    const std::string tried =
        formatted(verdict.exhaustive
                      ? Msg::tr("It was tried on every input: all {0} of them.")
                      : Msg::tr("It was tried on {0} inputs: edge cases, and seeded random ones."),
                  groupedDigits(verdict.tried));
    switch (verdict.kind) {
        case ChallengeVerdict::Kind::Right:
            return {formatted(Msg::tr("Right! Operators used: {0} of {1}."), verdict.operators,
                              goal.mostOperators),
                    tried};
        case ChallengeVerdict::Kind::TooManyOperators:
            return {formatted(Msg::tr("That takes {0} operators, and the limit is {1}."),
                              verdict.operators, goal.mostOperators),
                    verdict.tried > 0 ? Msg::tr("Its values are right.") + ' ' + tried : ""};
        case ChallengeVerdict::Kind::NotOperatorsAlone:
            return {Msg::tr("Use operators alone."),
                    Msg::tr("A challenge allows no loop, no `if` and no builtin.")};
        case ChallengeVerdict::Kind::UnknownInput:
            return {
                formatted(Msg::tr("“{0}” is not one of this challenge’s inputs."), verdict.name)};
        case ChallengeVerdict::Kind::Wrong: break;
    }
    std::vector<std::string> inputs;
    inputs.reserve(verdict.inputs.size());
    for (const auto& [name, value] : verdict.inputs)
        inputs.push_back(name + " = " + type.decimal(value));
    return {formatted(Msg::tr("Not yet: for {0} it should be {1}."), fmt::join(inputs, ", "),
                      type.decimal(verdict.shouldBe)),
            verdict.exhaustive ? Msg::tr("That is the smallest input that it fails on.")
                               : Msg::tr("That is the smallest failing input that was found.")};
}

}  // namespace bitqueens
