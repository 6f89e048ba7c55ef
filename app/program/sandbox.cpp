#include "program/sandbox.h"

#include <array>

namespace bitqueens {

Mask Sandbox::result() const {
    const auto unbounded = [this] {
        switch (trick) {
            case Trick::Number: break;
            case Trick::And: return x & y;
            case Trick::Or: return x | y;
            case Trick::Not: return ~x;
            case Trick::ShiftLeft: return x << 1;
            case Trick::ShiftRight: return x >> 1;
            case Trick::LowestBit: return lowestBit(x);
            case Trick::ClearLowest: return x & (x - 1);
            case Trick::AllOnes: return lowBits(n);
        }
        return x;
    };
    return unbounded() & lowBits(width);
}

const char* expressionOf(Trick trick) {
    constexpr std::array kExpressions = {"x",      "x & y",  "x | y",       "~x",          "x << 1",
                                         "x >> 1", "x & -x", "x & (x - 1)", "(1 << n) - 1"};
    return kExpressions.at(static_cast<std::size_t>(trick));
}

}  // namespace bitqueens
