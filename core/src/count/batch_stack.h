// The data of the batch kernel, which is the same for every instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "count/packing.h"

namespace bitqueens::counting {

/// A mask of a board up to 32 wide.
using Lane = std::uint32_t;

/// The calls of one row that have squares left to try, one array to a mask. A search that
/// only counts has no planes of a `Trail`.
template <std::size_t kPlanes>
struct CallStack {
    /// A pass takes this many calls from the top, at most.
    static constexpr std::size_t kPass = 256;
    /// With this many a stack is worth a pass; with fewer it waits for more.
    static constexpr std::size_t kReady = kPass / 2;
    /// A waiting stack gains one pass of children, and a vector is written whole.
    static constexpr std::size_t kCapacity = kReady + kPass + kMostLanesOf<Lane>;

    /// Not initialised: that would cost a small board more than its count.
    std::array<Lane, kCapacity> row, ld, rd, pos;
    std::array<std::array<Lane, kCapacity>, kPlanes> trail;
    std::size_t size = 0;
};

}  // namespace bitqueens::counting
