// The first wrong call of a typed program, with what it should have been.
#pragma once

#include "program/judge.h"
#include "program/notation.h"
#include "program/snapshot.h"
#include "search/attacks.h"

namespace bitqueens {

struct Comparison {
    struct Line {
        Variable variable = Variable::Pos;
        Mask own = 0;
        /// Set only where the program's own value is wrong.
        std::optional<Mask> right;
        /// For `p`: the squares of all the loop's turns together.
        bool wholeLoop = false;
    };

    Diagnosis diagnosis;
    /// The step of the program's search at which to show it.
    Position place;
    std::vector<Line> lines;
    /// From a queen to a square of the call's row, for each attack that the program has lost.
    std::vector<Clash> lostAttacks;

    /// The rows of bits that it takes to draw the lines.
    int rowsOfBits() const;
};

Comparison compare(const SearchProgram& program, const Diagnosis& diagnosis);
/// As a snapshot holds it.
Discrepancy discrepancyOf(const Comparison& comparison, const SearchProgram& program,
                          const Notation& notation);

}  // namespace bitqueens
