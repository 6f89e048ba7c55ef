// A typed expression for a real compiler or interpreter. Write reckons on 64 unsigned bits
// throughout, which neither language does unasked, so these add what it takes to agree with it.
#pragma once

#include "search_program.h"

namespace bitqueens {

/// `1 << n` becomes `1ULL << n`. It needs the type `Mask`.
std::string exactCpp(Hole hole, const Expression& expression);

/// `ld << 1` becomes `u64(ld << 1)`, and `a & b == c` keeps C's meaning. It needs kPythonU64.
std::string exactPython(Hole hole, const Expression& expression);

inline constexpr std::string_view kPythonU64 =
    "# Python's integers have no limit. This keeps the 64 bits that C++ would.\n"
    "def u64(x):\n"
    "    return x & 0xFFFFFFFFFFFFFFFF\n\n";

}  // namespace bitqueens
