#pragma once

#include <bitqueens/bits.h>

namespace bitqueens {

enum class Trick {
    Number,       ///< x alone
    And,          ///< x & y
    Or,           ///< x | y
    Not,          ///< ~x
    ShiftLeft,    ///< x << 1
    ShiftRight,   ///< x >> 1
    LowestBit,    ///< x & -x
    ClearLowest,  ///< x & (x - 1)
    AllOnes,      ///< (1 << n) - 1
};

/// Rows of switches to try one trick on.
struct Sandbox {
    static constexpr int kWidest = 16;

    Trick trick = Trick::And;
    /// The number of switches in a row, from 2 to kWidest.
    int width = 8;
    Mask x = 0b01101100;
    Mask y = 0b00111010;
    /// For AllOnes; at most the width.
    int n = 4;

    /// As far as the switches reach.
    Mask result() const;

    bool operator==(const Sandbox&) const = default;
};

/// The trick as it is written in C.
const char* expressionOf(Trick trick);

}  // namespace bitqueens
