// The data of the batch kernel, which is the same for every instruction set.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace bitqueens::counting {

/// A mask of a board up to 32 wide.
using Lane = std::uint32_t;

/// Wider vectors would need a packing table too large for the cache.
inline constexpr std::size_t kMostLanes = 8;

/// The calls of one row that have squares left to try, one array to a mask.
struct CallStack {
    /// A pass takes this many calls from the top, at most.
    static constexpr std::size_t kPass = 256;
    /// With this many a stack is worth a pass; with fewer it waits for more.
    static constexpr std::size_t kReady = kPass / 2;
    /// A waiting stack gains one pass of children, and a vector is written whole.
    static constexpr std::size_t kCapacity = kReady + kPass + kMostLanes;

    /// Not initialised: that would cost a small board more than its count.
    std::array<Lane, kCapacity> row, ld, rd, pos;
    std::size_t size = 0;
};

/// For each set of lanes, the shuffle that moves them to the front. Highway's own `Compress` does
/// this, but GCC 12 copies its table on every call, which makes it over 20 times as slow.
alignas(32) inline constexpr auto kPackings = [] {
    std::array<std::array<std::int32_t, kMostLanes>, 1 << kMostLanes> packings{};
    for (std::size_t set = 0; set < packings.size(); ++set) {
        std::size_t front = 0;
        for (std::size_t lane = 0; lane < kMostLanes; ++lane) {
            if ((set >> lane & 1) != 0) packings[set][front++] = static_cast<std::int32_t>(lane);
        }
    }
    return packings;
}();

}  // namespace bitqueens::counting
