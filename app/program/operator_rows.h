// Operators as arithmetic that is written on paper.
#pragma once

#include "program/listing.h"

namespace bitqueens {

/// An operator as it was typed, with … for operands that would make it long.
std::string shortLabel(const SyntaxTree& tree, const Node& node);
std::string onOneLine(std::string_view text);

/// `-x` is `~x + 1`: x, its inverse, the 1 with its carries, and the result.
OperatorRows negationRows(const std::string& name, Mask x);

/// The operands and the result of a step of the taught search. Empty if it works on no mask.
OperatorRows operatorRows(const Step& step, const Listing& listing, const Notation& notation);
/// A row for each operator of a box that runs.
OperatorRows operatorRows(const SyntaxTree& box, Variables variables, const Notation& notation);

}  // namespace bitqueens
