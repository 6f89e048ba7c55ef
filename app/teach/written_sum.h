#pragma once

#include <bitqueens/search.h>

#include <string>
#include <vector>

#include "listing.h"
#include "sandbox.h"

namespace bitqueens {

/// One line of arithmetic as it is written on paper.
struct SumLine {
    enum class Role {
        Operand,
        Inverted,  ///< The line above with every bit flipped.
        Carry,     ///< The 1 that is added, and the carries that it sets off.
        Result,
        Answer,  ///< A student's. It is compared with a result just above it.
    };

    std::string label;
    Mask bits = 0;
    Role role = Role::Operand;

    bool operator==(const SumLine&) const = default;
};

using WrittenSum = std::vector<SumLine>;

/// Empty at a step that works on no mask. A typed hole unfolds into a line for each operator.
WrittenSum writtenSum(const Search& search, const Notation& notation);
WrittenSum writtenSum(const Sandbox& sandbox);

}  // namespace bitqueens
