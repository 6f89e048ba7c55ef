#pragma once

#include "listing.h"

namespace bitqueens {

/// The listing inside a program that reads one board from queens.in (n, then perhaps its rows,
/// with `.` blocked and `Q` pinned) and writes the count to queens.out. The bit order matters only
/// to a fault that treats the two diagonals differently.
std::string wholeProgram(ListingStyle style, Fault fault = Fault::None,
                         BitOrder bit0 = BitOrder::Right);

/// The same for a typed program, in Python or else in plain C++. Wherever Write arrives at a count,
/// the copy gives the same one.
std::string wholeProgram(ListingStyle style, const SearchProgram& program,
                         BitOrder bit0 = BitOrder::Right);

}  // namespace bitqueens
