// A bit trick: a few lines of C++, with values for their inputs.
#pragma once

#include <map>

#include "program/evaluator.h"
#include "program/execution.h"

namespace bitqueens {

/// What an answer to a challenge has to work out.
struct Goal {
    /// A longer answer is not tried, which bounds the time that a keystroke takes.
    static constexpr int kMostOperators = 24;

    /// Any code that gives the right value. Its inputs are the answer's.
    std::string reference;
    int mostOperators = 0;
    /// An expression that holds for the inputs that count. Empty if all do.
    std::string given;

    bool operator==(const Goal&) const = default;
};

struct Trick {
    static constexpr int kMostSwitches = 16;

    std::string code;
    /// Of every variable that the code does not declare.
    IntType type{8, false};
    std::map<std::string, Mask> inputs;
    /// For code that has to be written anew for each width.
    std::map<int, std::string> codeByWidth;
    /// For beginners: only so many low bits are shown, as switches, and no code. 0 shows it all.
    int switches = 0;
    /// With it, this is a challenge, and `code` is the answer so far.
    std::optional<Goal> goal;

    int width() const { return switches > 0 ? switches : type.bits; }
    const std::string& codeFor(int bits) const {
        return codeByWidth.contains(bits) ? codeByWidth.at(bits) : code;
    }
    /// An input that has not been given has a value that shows something.
    Mask valueOf(const Declaration& input) const;
    bool operator==(const Trick&) const = default;
};

inline const Position kEndOfTrick{{}, Instruction::Finish};

std::variant<SyntaxTree, SyntaxError> parseTrick(std::string_view code, IntType type);

/// A trick that has been run once, with every operator noted.
struct Trace {
    struct Step : Operation {
        /// The first step of the same whole expression.
        int first = 0;
        /// In `turns`, or -1 outside any loop.
        int turn = -1;
    };
    struct Turn {
        int number = 0;
        /// The loop's own variable, or -1, and its value as the turn begins.
        int variable = -1;
        Mask value = 0;
        /// The same loop's turn before, in `turns`.
        int previous = -1;
    };

    Trace(Trick source, SyntaxTree parsed);
    /// The steps point into the tree.
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    Trick trick;
    SyntaxTree tree;
    std::vector<Step> steps;
    std::vector<Turn> turns;
    /// It comes after the last step.
    std::optional<RunError> error;
    /// The value of the last statement.
    Mask result = 0;
};

/// Null if the code does not parse.
std::shared_ptr<const Trace> traceOf(const Trick& trick);

/// Step 0 shows the inputs, each later one an operator, and a last one the error if there is one.
/// `shouldBe` is drawn under the result.
std::shared_ptr<const Execution> executionOf(std::shared_ptr<const Trace> trace,
                                             std::optional<Mask> shouldBe = {});

/// The inputs, and then a row for each step.
OperatorRows everyRowOf(const Trace& trace);

}  // namespace bitqueens
