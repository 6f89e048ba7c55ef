// Whether an answer to a challenge does what it should.
#pragma once

#include "program/trick.h"

namespace bitqueens {

struct ChallengeVerdict {
    enum class Kind {
        Right,
        Wrong,
        TooManyOperators,
        NotOperatorsAlone,  ///< It has a loop, a branch or a builtin.
        UnknownInput,       ///< See `name`.
    };

    Kind kind = Kind::Right;
    int operators = 0;
    /// The inputs that were tried, and whether those are all that there are.
    Count tried = 0;
    bool exhaustive = false;
    /// For a wrong answer: the smallest inputs that it fails on, and the right value for them.
    std::map<std::string, Mask> inputs;
    Mask shouldBe = 0;
    std::string name;
};

/// Whether the goal's own code parses, and has no loop or `if`.
bool isWellFormed(const Goal& goal, IntType type);

/// Tries every input if they have 16 bits or fewer together, and otherwise edge cases and seeded
/// ones. Values are compared in `type`, or as true and false if the reference gives a bool.
ChallengeVerdict judgeAnswer(const SyntaxTree& answer, const Goal& goal, IntType type);

/// The right value for the inputs of that run of an answer, if the answer does not give it.
std::optional<Mask> correctionOf(const Trace& answer);

/// Code that only reads the challenge's inputs, to show them before there is an answer.
std::string inputsOnly(const Goal& goal, IntType type);

Sentence describeVerdict(const ChallengeVerdict& verdict, const Goal& goal, IntType type);

}  // namespace bitqueens
