#pragma once

#include <bitqueens/bits.h>

#include <map>
#include <string>

namespace bitqueens::test {

/// The value of a C expression over masks, with C's precedence. `x -= y` gives `x - y`.
Mask evaluate(const std::string& text, const std::map<std::string, Mask>& variables);

}  // namespace bitqueens::test
