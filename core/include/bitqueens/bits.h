// The bit tricks of the search, one to a function.
#pragma once

#include <bit>
#include <cstdint>

namespace bitqueens {

/// One bit for each square of a row.
using Mask = std::uint64_t;
/// A number of solutions or of calls.
using Count = std::uint64_t;

inline constexpr int kMaxSize = 64;

constexpr Mask bitAt(int index) {
    return Mask{1} << index;
}

constexpr bool hasBit(Mask mask, int index) {
    return (mask & bitAt(index)) != 0;
}

constexpr Mask withBit(Mask mask, int index, bool set) {
    return set ? mask | bitAt(index) : mask & ~bitAt(index);
}

/// `(1 << n) - 1`, which as written is undefined at n = 64.
constexpr Mask lowBits(int n) {
    return n >= kMaxSize ? ~Mask{0} : bitAt(n) - 1;
}

/// `-x`: invert, then add one.
constexpr Mask negated(Mask mask) {
    return ~mask + 1;
}

/// `x & -x`: the carry of the negation stops at the lowest 1, so only there do the two agree.
constexpr Mask lowestBit(Mask mask) {
    return mask & negated(mask);
}

constexpr Mask highestBit(Mask mask) {
    return std::bit_floor(mask);
}

/// The place of the lowest 1.
constexpr int bitIndex(Mask mask) {
    return std::countr_zero(mask);
}

/// The low n bits, read from the other end.
constexpr Mask reversedBits(Mask mask, int n) {
    Mask reversed = 0;
    for (Mask rest = mask & lowBits(n); rest != 0; rest &= rest - 1) {
        reversed |= bitAt(n - 1 - bitIndex(rest));
    }
    return reversed;
}

}  // namespace bitqueens
