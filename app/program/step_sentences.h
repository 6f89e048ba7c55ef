// What a step of the search did, in words.
#pragma once

#include "program/typed_execution.h"

namespace bitqueens {

Sentence describeTaughtStep(const SearchExecution& search, const BoardState& state,
                            const Listing& listing, const SnapshotOptions& options);
Sentence describeTypedStep(const TypedExecution& search, const BoardState& state,
                           const SnapshotOptions& options);

/// Why a typed program had to be stopped. Of `state`, only the board and its bit order count.
std::string describeHalt(const Halt& halt, const TypedRun& run, const BoardState& state,
                         const Notation& names);

/// With thousands separators, which English and Chinese place alike.
std::string groupedDigits(Count count);
/// The low `width` bits, in the order in which they stand under the board.
std::string binaryDigits(Mask mask, int width, BitOrder bit0);
std::string hexDigits(Mask mask);

}  // namespace bitqueens
