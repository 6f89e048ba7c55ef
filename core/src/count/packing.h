#pragma once

#include <array>
#include <cstddef>
#include <type_traits>

namespace bitqueens::counting {

/// 256 bits. Wider vectors would need a packing table too large for the cache.
template <class Lane>
inline constexpr std::size_t kMostLanesOf = 32 / sizeof(Lane);

/// For each set of lanes, the shuffle that moves them to the front. Highway's own `Compress` does
/// this, but GCC 12 copies its table on every call, which makes it over 20 times as slow.
template <class Lane>
alignas(32) inline constexpr auto kPackingsOf = [] {
    using Index = std::make_signed_t<Lane>;
    std::array<std::array<Index, kMostLanesOf<Lane>>, 1 << kMostLanesOf<Lane>> packings{};
    for (std::size_t set = 0; set < packings.size(); ++set) {
        std::size_t front = 0;
        for (std::size_t lane = 0; lane < kMostLanesOf<Lane>; ++lane) {
            if ((set >> lane & 1) != 0) packings[set][front++] = static_cast<Index>(lane);
        }
    }
    return packings;
}();

}  // namespace bitqueens::counting
