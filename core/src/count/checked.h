// Arithmetic on counts that throws std::overflow_error where it would wrap.
#pragma once

#include <bitqueens/bits.h>

#include <limits>
#include <stdexcept>

namespace bitqueens::counting {

[[noreturn]] inline void throwOverflow() {
    throw std::overflow_error("the count does not fit in 64 bits; count it in more parts");
}

inline Count checkedSum(Count a, Count b) {
    if (a > std::numeric_limits<Count>::max() - b) throwOverflow();
    return a + b;
}

inline Count checkedProduct(Count a, Count b) {
    if (b != 0 && a > std::numeric_limits<Count>::max() / b) throwOverflow();
    return a * b;
}

}  // namespace bitqueens::counting
