// Slips and operators of typed code, in words.
#pragma once

#include "program/evaluator.h"
#include "program/snapshot.h"

namespace bitqueens {

Sentence describeSyntaxError(const SyntaxError& error);

/// `code` is what stands at the error's place.
std::string describeRunError(const RunError& error, std::string_view code);

/// What the operator does, and then with which values. `shown` is the type whose bits are on show.
Sentence describeOperation(const Operation& operation, const SyntaxTree& tree, IntType shown);

}  // namespace bitqueens
